//! The six opponents with a name. All but La Prof play by the rules of thumb, bent by a habit.

pub(crate) mod habits;
pub(crate) mod tuned;

use serde::{Deserialize, Serialize};

/// An opponent with a habit that a person can notice and use. It plays as the [`Bot`](crate::Bot) of the same id.
///
/// ```
/// use fatto_bots::{Bot, Character};
///
/// assert_eq!("tino".parse(), Ok(Bot::from(Character::Tino)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Weakest first.
    pub const ALL: &'static [Character] = &[
        Character::Ciccio,
        Character::Nonna,
        Character::Tino,
        Character::Gazza,
        Character::Lola,
        Character::Prof,
    ];

    pub fn id(self) -> &'static str {
        crate::Bot::from(self).id()
    }

    pub const fn name(self) -> &'static str {
        match self {
            Character::Ciccio => "Ciccio Nebbia",
            Character::Nonna => "Nonna Scorta",
            Character::Tino => "Tino Trappola",
            Character::Gazza => "La Gazza",
            Character::Lola => "Lola Bluff",
            Character::Prof => "La Prof",
        }
    }

    /// How it plays, in a line of English.
    pub const fn habit(self) -> &'static str {
        match self {
            Character::Ciccio => "Spends his cards at once, and forgets what he saw",
            Character::Nonna => "Hoards her cards until it is too late",
            Character::Tino => "Always hides the FATTO! on top",
            Character::Gazza => "Never draws while she can steal",
            Character::Lola => "Peeks, then dodges a card that she knows is safe",
            Character::Prof => "Counts every card, and is seldom caught without a CARTINA",
        }
    }
}
