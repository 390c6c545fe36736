//! The kinds of on-screen challenge. Each has a file that generates it, and its lines here.

mod clock;
mod count;
mod cups;
mod hands;
mod higher;
mod ink;
mod munchies;
mod odd;
mod sequence;
mod sofa;
mod spell;
mod sums;
mod weekday;

use rand::Rng;
use serde::{Deserialize, Serialize};

pub use self::hands::{Course, Rhythm};
use super::Puzzle;
use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ScreenKind {
    Clock,
    Count,
    Cups,
    Ink,
    Odd,
    Sequence,
    Spell,
    Sums,
    Weekday,
    Higher,
    Munchies,
    Sofa,
    Line,
    Roll,
    Twister,
    Glass,
    Beat,
}

/// What one kind has on screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Scene {
    /// Stop the clock at the target. The value is the time of the tap, in ms.
    Clock { target_ms: u16, margin_ms: u16 },
    /// Count down from `from`, `by` at a time. A value is a place in `numbers`.
    Count { numbers: Vec<u16>, from: u16, by: u16 },
    /// Follow the ball. The value is a cup's place, from the left.
    Cups { cups: u8, ball: Option<u8>, swap: Option<(u8, u8)> },
    /// Name the inks. Each word is a colour's name and an ink; a value is a colour.
    Ink { words: Vec<(u8, u8)> },
    /// Find the face that has no double. The value is a place in `faces`.
    Odd { faces: Vec<u8> },
    /// Repeat the pads that lit up. A value is a pad.
    Sequence { lit: Option<u8> },
    /// Spell backwards a word that is no longer shown. A value is a place in `letters`.
    Spell { word: Option<String>, letters: Vec<char> },
    /// Add each pair. A value is a result.
    Sums { sums: Vec<(i16, i16)> },
    /// Start from a day, Monday being 0, and move by each number of days. The value is a day.
    Weekday { start: u8, hops: Vec<i8> },
    /// Find the highest animal, or else the most sober. A claim says that its first animal is higher than its
    /// second, or else more sober. The value is a place in `animals`.
    Higher { animals: Vec<u8>, claims: Vec<(u8, u8, bool)>, highest: bool },
    /// The order to remember, and then the delivery. The value is the place of the snack that was not ordered.
    Munchies { snacks: Vec<u8> },
    /// Walk from point to point, with y down the screen. A value is a corner's turn: 0 is the walker's left.
    Sofa { way: Vec<(i8, i8)> },
    /// Follow a walker up a line. Its spots include the `sway` of the whole line at each tick.
    Line { course: Course, sway: Vec<i32> },
    /// Rock a paper with two thumbs, level with each other.
    Roll { course: Course },
    /// Keep a finger on each of two spots.
    Twister { course: Course },
    /// Lean as the room does. Only x counts.
    Glass { course: Course },
    /// Go on tapping once the beat has stopped.
    Beat { rhythm: Rhythm },
}

/// What a player has ruled out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
pub struct Exclusions {
    pub colour: bool,
    pub sight: bool,
    /// Quick hands.
    pub speed: bool,
    /// Word games, also in their own language.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
    pub words: bool,
}

impl ScreenKind {
    pub const ALL: &'static [Self] = &[
        Self::Clock,
        Self::Count,
        Self::Cups,
        Self::Ink,
        Self::Odd,
        Self::Sequence,
        Self::Spell,
        Self::Sums,
        Self::Weekday,
        Self::Higher,
        Self::Munchies,
        Self::Sofa,
        Self::Line,
        Self::Roll,
        Self::Twister,
        Self::Glass,
        Self::Beat,
    ];

    /// Those that are answered with values.
    pub const TAPPED: &'static [Self] = Self::ALL.split_at(12).0;
    /// Those that are answered with a trace.
    pub const HANDS: &'static [Self] = Self::ALL.split_at(12).1;

    /// The kind for when no other is left, which suits everyone: one sentence, and one button to press.
    pub const ALWAYS: Self = Self::Weekday;

    /// How many fingers at once a device must be able to trace for it.
    pub fn fingers(self) -> u8 {
        match self {
            Self::Roll | Self::Twister => 2,
            _ => self.is_for_hands().into(),
        }
    }

    pub fn is_for_hands(self) -> bool {
        Self::HANDS.contains(&self)
    }

    /// Sums, spelling and dates, which give those who watch nothing to see.
    pub fn is_schoolwork(self) -> bool {
        matches!(self, Self::Count | Self::Spell | Self::Sums | Self::Weekday)
    }

    /// Whether it depends on nothing that the player has ruled out.
    pub fn suits(self, without: Exclusions) -> bool {
        match self {
            Self::Ink => !(without.colour || without.sight || without.speed),
            Self::Spell => !(without.words || without.sight || without.speed),
            Self::Clock | Self::Count | Self::Sequence | Self::Sofa | Self::Sums => {
                !(without.sight || without.speed)
            }
            Self::Line | Self::Roll | Self::Twister | Self::Glass | Self::Beat => {
                !(without.sight || without.speed)
            }
            Self::Cups | Self::Odd => !without.sight,
            Self::Higher | Self::Munchies | Self::Weekday => true,
        }
    }

    /// A small puzzle with its answer, for the client to act out before the real one.
    pub fn example(self, language: Language, rng: &mut impl Rng) -> Puzzle {
        match self {
            Self::Clock => clock::example(),
            Self::Count => count::example(rng),
            Self::Cups => cups::example(rng),
            Self::Ink => ink::example(rng),
            Self::Odd => odd::example(rng),
            Self::Sequence => sequence::example(rng),
            Self::Spell => spell::example(language, rng),
            Self::Sums => sums::example(rng),
            Self::Weekday => weekday::example(rng),
            Self::Higher => higher::example(rng),
            Self::Munchies => munchies::example(rng),
            Self::Sofa => sofa::example(rng),
            Self::Line | Self::Roll | Self::Twister | Self::Glass | Self::Beat => {
                self.generate(0, language, rng)
            }
        }
    }

    pub(super) fn generate(self, level: u8, language: Language, rng: &mut impl Rng) -> Puzzle {
        match self {
            Self::Clock => clock::generate(level, rng),
            Self::Count => count::generate(level, rng),
            Self::Cups => cups::generate(level, rng),
            Self::Ink => ink::generate(level, rng),
            Self::Odd => odd::generate(level, rng),
            Self::Sequence => sequence::generate(level, rng),
            Self::Spell => spell::generate(level, language, rng),
            Self::Sums => sums::generate(level, rng),
            Self::Weekday => weekday::generate(level, rng),
            Self::Higher => higher::generate(level, rng),
            Self::Munchies => munchies::generate(level, rng),
            Self::Sofa => sofa::generate(level, rng),
            Self::Line => hands::line::generate(level, rng),
            Self::Roll => hands::roll::generate(level, rng),
            Self::Twister => hands::twister::generate(level, rng),
            Self::Glass => hands::glass::generate(level, rng),
            Self::Beat => hands::beat::generate(level, rng),
        }
    }
}

impl Scene {
    /// How far off the answer may be, if it is a moment in time.
    pub(super) fn margin_ms(&self) -> Option<u16> {
        match self {
            Self::Clock { margin_ms, .. } => Some(*margin_ms),
            _ => None,
        }
    }

    /// A wrong value that a player could have given. Buttons are numbered from 0, and there are always two.
    pub(super) fn near_miss(&self, right: u16) -> u16 {
        match self.margin_ms() {
            Some(margin) => right + margin * 2,
            None => right.checked_sub(1).unwrap_or(1),
        }
    }
}
