//! Packs of table challenges that people write themselves.

mod cells;
mod decode;
mod error;
mod header;
mod read;
mod table;
mod values;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub use error::{PackError, PackNote};
pub use read::read_pack;

const DEFAULT_SECONDS: u16 = 30;
const SECONDS: std::ops::RangeInclusive<u16> = 1..=600;
const PLAYERS: std::ops::RangeInclusive<u8> = 2..=9;
const MAX_NAME_CHARS: usize = 60;

/// One challenge of a pack, in whatever language its author wrote it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PackChallenge {
    pub text: String,
    pub seconds: u16,
    /// How many players must still be in the game.
    pub min_players: u8,
}

/// At least one challenge, all within the limits. That holds for one read from JSON too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(try_from = "UncheckedPack")]
pub struct Pack {
    name: String,
    challenges: Vec<PackChallenge>,
}

/// A pack, and what its author should know about how the file was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PackReading {
    pub pack: Pack,
    pub notes: Vec<PackNote>,
}

#[derive(Deserialize)]
struct UncheckedPack {
    #[serde(default)]
    name: String,
    challenges: Vec<PackChallenge>,
}

impl Pack {
    pub const MAX_BYTES: usize = 256 * 1024;
    pub const MAX_CHALLENGES: usize = 500;
    pub const MAX_TEXT_CHARS: usize = 300;

    /// Checks a list of challenges. In an error, `line` is the place in the list, from 1.
    pub fn new(challenges: Vec<PackChallenge>) -> Result<Self, PackError> {
        Self::of_lines((1..).zip(challenges).map(Ok))
    }

    /// The same pack under a name, cut to fit a label.
    pub fn named(self, name: &str) -> Self {
        let name = name.trim().chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect();
        Self { name, ..self }
    }

    /// Empty if it was given none.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn challenges(&self) -> &[PackChallenge] {
        &self.challenges
    }

    fn of_lines(
        lines: impl Iterator<Item = Result<(u32, PackChallenge), PackError>>,
    ) -> Result<Self, PackError> {
        let mut challenges = Vec::new();
        for entry in lines {
            let (line, challenge) = entry?;
            if challenges.len() == Self::MAX_CHALLENGES {
                return Err(PackError::TooMany { line, max: Self::MAX_CHALLENGES as u32 });
            }
            challenges.push(challenge.checked(line)?);
        }
        if challenges.is_empty() {
            return Err(PackError::Empty);
        }
        Ok(Self { name: String::new(), challenges })
    }
}

impl TryFrom<UncheckedPack> for Pack {
    type Error = PackError;

    fn try_from(pack: UncheckedPack) -> Result<Self, PackError> {
        Ok(Self::new(pack.challenges)?.named(&pack.name))
    }
}

impl PackChallenge {
    /// The challenge with its text on one line, its accents composed and safe to print, if it is within the limits.
    fn checked(self, line: u32) -> Result<Self, PackError> {
        let text = self.text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>();
        let length = text.chars().count();
        if length == 0 {
            Err(PackError::NoText { line })
        } else if text.chars().any(char::is_control) {
            Err(PackError::ControlCharacter { line })
        } else if length > Pack::MAX_TEXT_CHARS {
            Err(PackError::TooLong { line, length: length as u32, max: Pack::MAX_TEXT_CHARS as u32 })
        } else if !SECONDS.contains(&self.seconds) {
            Err(PackError::bad_seconds(line, &self.seconds.to_string()))
        } else if !PLAYERS.contains(&self.min_players) {
            Err(PackError::bad_players(line, &self.min_players.to_string()))
        } else {
            Ok(Self { text, ..self })
        }
    }
}
