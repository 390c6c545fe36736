// Generated from the Rust types by `UPDATE_WIRE=1 cargo test -p fatto-edge`.

export type Answer = { "type": "reply", reply: Reply, } | { "type": "socket", client: number, } | { "type": "taken" };

/**
 * A request for one room's object.
 */
export type Call = { code: string, 
/**
 * Null makes the room.
 */
route: RoomRoute | null, 
/**
 * The name of the caller's own object.
 */
household: string, authorization: string | null, 
/**
 * For whoever it seats.
 */
new_token: string, 
/**
 * The caller has guessed too many codes, so only a valid token may show that the room exists.
 */
is_suspect: boolean, };

export type Change = { snapshot: string, 
/**
 * How many of the history's oldest entries stay, if not all.
 */
kept: number | null, entry: string | null, };

export type Errand = { "type": "request", code: string, route: RoomRoute | null, has_token: boolean, bytes: number, } | { "type": "wrong_code" } | { "type": "bill" };

/**
 * What matters of a request, but for its body.
 */
export type Head = { method: string, host: string, is_secure: boolean, path: string, address: string | null, origin: string | null, authorization: string | null, accept: string | null, accept_language: string | null, upgrade: string | null, 
/**
 * For a token and a code.
 */
random: [number[], number[]], };

export type Ledger = { text: string, 
/**
 * From then on it says nothing.
 */
forget_at: number, };

/**
 * `pings` has the time of each socket's last ping, which Cloudflare has answered by itself.
 */
export type Occasion = { "type": "request", call: Call, pings: Array<[number, number]>, } | { "type": "text", client: number, } | { "type": "binary", client: number, } | { "type": "closed", client: number, } | { "type": "overdrawn", client: number, } | { "type": "alarm", pings: Array<[number, number]>, };

/**
 * What to do, in this order.
 */
export type Outcome = { 
/**
 * The room has expired.
 */
erase: boolean, changes: Array<Change>, 
/**
 * The latest that the next `alarm` may come.
 */
alarm: number | null, 
/**
 * To a `request`.
 */
answer: Answer | null, messages: Array<[number, string]>, close: Array<[number, number]>, 
/**
 * What each socket carries through hibernation.
 */
naps: Array<[number, string]>, 
/**
 * Each goes to that household's object.
 */
bills: Array<[number, string]>, };

export type Plan = { "type": "reply", reply: Reply, } | { "type": "page", files: [string, string], } | { "type": "daily", max_bytes: number, } | { "type": "room", call: Call, max_bytes: number, };

/**
 * An HTTP response.
 */
export type Reply = { status: number, headers: Array<[string, string]>, body: string | null, };

export type RoomRoute = "summary" | "join" | "claim" | "socket" | "set_pack" | "clear_pack" | "review";

export type Setup = { stored: Stored | null, 
/**
 * From the last `Outcome`.
 */
naps: Array<[number, string]>, entropy: number[], keep_days: number | null, rate_limits: boolean, };

export type Standing = "known" | "guess" | "suspect";

export type Stored = { snapshot: string, history: Array<string>, changed_at: number, };

/**
 * How to say that Cloudflare, or our own code, has thrown.
 */
export type Trouble = { reply: Reply, 
/**
 * For a socket.
 */
message: string, };

export type Verdict = { "type": "allowed", standing: Standing, ledger: Ledger, } | { "type": "refused", reply: Reply, is_spent: boolean, };
