// Generated from the Rust types by `UPDATE_WIRE=1 cargo test -p fatto-server --lib`.

export const PROTOCOL = 2;
export const MAX_NAME_CHARS = 32;
export const AVATARS = 12;
export const COUNTDOWN_MS = 3000;
export const NIGHT_ROUNDS = [3, 5, 7] as const;
export const ROADBLOCK_POINTS = [4, 2, 1] as const;
export const ROADBLOCK_MS = 40000;
export const MAX_OWN_CARDS = 5;
export const TRACE_SIDE = 1000;
export const TICK_MS = 100;
export const LAST_LEVEL = 5;
export const MAX_SEEN_CARDS = 800;
export const MAX_PACK_FILE_BYTES = 1048576;
export const MAX_PACK_CHALLENGES = 500;
export const MAX_CHALLENGE_CHARS = 300;
