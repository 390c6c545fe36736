//! The room's numbers. A client needs the public ones too.

use std::ops::RangeInclusive;

/// What a page says in `hello` that it was built for. Raise it when an older page would misread a state, or lack
/// a screen that a player needs.
pub const PROTOCOL: u32 = 2;

pub const MAX_NAME_CHARS: u8 = 32;
/// As many as the client has drawings for.
pub const AVATARS: u8 = 12;
/// The deadlines that a host may choose.
pub(crate) const PROMPT_SECONDS: RangeInclusive<u16> = 5..=3600;
/// After this many deadlines missed in a row, a bot plays the seat.
pub(crate) const MISSES_BEFORE_AUTOPILOT: u8 = 2;
/// The 3-2-1 before a table challenge.
pub const COUNTDOWN_MS: u32 = 3_000;
/// The lengths that a night can have.
pub const NIGHT_ROUNDS: [u8; 3] = [3, 5, 7];
/// For the first three of a roadblock. The night's last pays double.
pub const ROADBLOCK_POINTS: [u16; 3] = [4, 2, 1];
/// No roadblock takes this long, unless people share a phone.
pub const ROADBLOCK_MS: u32 = 40_000;
/// How many challenges each player may have written at a time.
pub const MAX_OWN_CARDS: u8 = 5;
/// The time that a player may give a challenge of their own.
pub(crate) const OWN_CARD_SECONDS: RangeInclusive<u16> = 5..=120;
/// The length of a token that a client makes up.
pub(crate) const CHOSEN_TOKEN_CHARS: RangeInclusive<usize> = 32..=128;
