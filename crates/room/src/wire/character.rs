use fatto_rules::Seat;
use serde::{Deserialize, Serialize};

/// A bot with a name, a face and a habit. They are listed weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Character {
    Ciccio,
    Nonna,
    Tino,
    Gazza,
    Lola,
    Prof,
}

impl Character {
    /// The same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Character::Ciccio => "Ciccio Nebbia",
            Character::Nonna => "Nonna Scorta",
            Character::Tino => "Tino Trappola",
            Character::Gazza => "La Gazza",
            Character::Lola => "Lola Bluff",
            Character::Prof => "La Prof",
        }
    }
}

/// What the character in `seat` says. Clients have the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Remark {
    pub seat: Seat,
    pub topic: Topic,
    /// Which of the character's lines on that topic, from 0 to 2.
    pub line: u8,
}

/// What a character remarks on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// It did what it is known for.
    Habit,
    /// It was robbed, or given turns to play.
    Hit,
    /// Someone else drew a FATTO!.
    Gloat,
    /// It drew one.
    Fatto,
    Out,
    Won,
}
