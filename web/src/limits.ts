// Generated from the Rust types by `UPDATE_WIRE=1 cargo test -p fatto-server --lib`.

export const LAST_LEVEL = 5;
export const MAX_PACK_KIB = 256;
export const MAX_PACK_CHALLENGES = 500;
export const MAX_CHALLENGE_CHARS = 300;
