//! Rising difficulty, which is what makes a game end. A level is the number of challenges passed so far.

/// The level that nobody passes.
pub const LAST: u8 = 5;

/// Kind friends would pass anything, so from here on the server judges.
const FIRST_SCREEN_ONLY: u8 = 3;

/// Work asked for each second, as a percentage of a first challenge.
const PRESSURE: [u32; LAST as usize + 1] = [100, 118, 150, 190, 255, 400];

/// What that pressure leaves of a first chance of 85%, by the model in `tests/levels.rs`.
const PASS_CHANCE: [f64; LAST as usize + 1] = [0.85, 0.75, 0.55, 0.35, 0.15, 0.0];

/// No card can be judged in less.
const MIN_TABLE_SECONDS: u16 = 3;

/// The time that a table challenge of `seconds` leaves to a player of this level.
pub fn table_seconds(seconds: u16, level: u8) -> u16 {
    let shortened = ease(u32::from(seconds), level) as u16;
    shortened.max(MIN_TABLE_SECONDS.min(seconds))
}

/// Whether a player of this level gets on-screen challenges only.
pub fn is_screen_only(level: u8) -> bool {
    level >= FIRST_SCREEN_ONLY
}

/// The chance that a bot of this level passes.
pub fn bot_pass_chance(level: u8) -> f64 {
    pick(PASS_CHANCE, level)
}

/// An amount of work, such as words to read, grown to this level.
pub(crate) fn load(first: u32, level: u8) -> u32 {
    (first * pick(PRESSURE, level) + 50) / 100
}

/// An allowance, such as time, shrunk to this level.
pub(crate) fn ease(first: u32, level: u8) -> u32 {
    let pressure = pick(PRESSURE, level);
    (first * 100 + pressure / 2) / pressure
}

/// This level's entry in a table that has one for each level.
pub(crate) fn pick<T: Copy>(by_level: [T; LAST as usize + 1], level: u8) -> T {
    by_level[usize::from(level.min(LAST))]
}
