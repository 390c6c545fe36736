//! What a room accepts, for clients that check before they send.

use std::ops::RangeInclusive;

pub const MAX_NAME_CHARS: u8 = 32;
/// As many as the client has drawings for.
pub const AVATARS: u8 = 12;
/// The deadlines that a host may choose.
pub const PROMPT_SECONDS: RangeInclusive<u16> = 5..=3600;
/// After this many deadlines missed in a row, a bot plays the seat.
pub const MISSES_BEFORE_AUTOPILOT: u8 = 2;
