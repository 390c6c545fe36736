//! Packs of table challenges that people write themselves.

mod card;
mod cells;
mod columns;
mod decode;
mod error;
mod json;
mod list;
mod names;
mod note;
mod read;
mod rows;
mod sheet;
mod table;
mod time;
mod values;

use serde::{Deserialize, Serialize};

pub use card::PackCard;
pub use error::{PackColumn, PackError};
pub use note::PackNote;
pub use read::{PackOptions, read_pack, read_pack_with};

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
    #[serde(rename = "challenges")]
    cards: Vec<PackCard>,
    #[serde(skip)]
    plain: Vec<PackChallenge>,
}

/// A pack, and what its author should know about how the file was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PackReading {
    pub pack: Pack,
    pub notes: Vec<PackNote>,
    /// The columns that could hold the challenges, if there are several. The one that was read comes first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<PackColumn>,
}

#[derive(Deserialize)]
struct UncheckedPack {
    #[serde(default)]
    name: String,
    challenges: Vec<PackCard>,
}

impl Pack {
    pub const MAX_BYTES: usize = 256 * 1024;
    pub const MAX_CHALLENGES: usize = 500;
    pub const MAX_TEXT_CHARS: usize = 300;

    /// Checks a list of challenges. In an error, `line` is the place in the list, from 1.
    pub fn new(challenges: Vec<PackChallenge>) -> Result<Self, PackError> {
        Self::of_cards(challenges.into_iter().map(PackCard::from).collect())
    }

    /// Checks a list of cards, as [`Pack::new`] does.
    pub fn of_cards(cards: Vec<PackCard>) -> Result<Self, PackError> {
        let max = Self::MAX_CHALLENGES as u32;
        let check = |(line, card): (u32, PackCard)| match line <= max {
            true => card.checked(line),
            false => Err(PackError::TooMany { line, max }),
        };
        Self::of_checked((1..).zip(cards).map(check).collect::<Result<_, _>>()?)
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

    pub fn cards(&self) -> &[PackCard] {
        &self.cards
    }

    /// The text, time and players of each card.
    pub fn challenges(&self) -> &[PackChallenge] {
        &self.plain
    }

    fn of_checked(cards: Vec<PackCard>) -> Result<Self, PackError> {
        if cards.is_empty() {
            return Err(PackError::Empty);
        }
        if cards.iter().map(PackCard::extra_bytes).sum::<usize>() > Self::MAX_BYTES {
            return Err(PackError::too_large());
        }
        Ok(Self { name: String::new(), plain: cards.iter().map(PackCard::plain).collect(), cards })
    }
}

impl TryFrom<UncheckedPack> for Pack {
    type Error = PackError;

    fn try_from(pack: UncheckedPack) -> Result<Self, PackError> {
        Ok(Self::of_cards(pack.challenges)?.named(&pack.name))
    }
}
