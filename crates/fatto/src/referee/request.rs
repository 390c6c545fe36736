//! What a referee request may say.

use fatto_bots::Bot;
use fatto_rules::{Card, Move, Rules};
use serde::{Deserialize, Deserializer, de};

/// Numbers are read wide, so that one out of range is a wrong set-up or move and not a malformed request.
#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
pub(super) enum Request {
    New {
        players: i64,
        #[serde(default)]
        seed: AnySeed,
        rules: Option<Rules>,
        first: Option<i64>,
        challenges: Option<Vec<Challenge>>,
    },
    Position {
        hands: Vec<Vec<Card>>,
        deck: Vec<Card>,
        turn: Option<i64>,
        owed: Option<i64>,
        alive: Option<Vec<bool>>,
        challenges: Option<Vec<Challenge>>,
        #[serde(default)]
        seed: AnySeed,
        rules: Option<Rules>,
    },
    Act {
        seat: i64,
        #[serde(rename = "move")]
        choice: Move,
    },
    View {
        seat: i64,
    },
    Suggest {
        seat: i64,
        bot: Bot,
        #[serde(default)]
        seed: AnySeed,
    },
}

#[derive(Deserialize)]
pub(super) struct Challenge {
    pub(super) id: String,
    pub(super) min_players: Option<u64>,
}

/// Any 64-bit whole number, signed or not, since languages differ in which they have.
#[derive(Default)]
pub(super) struct AnySeed(pub(super) u64);

impl<'de> Deserialize<'de> for AnySeed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Some(number) = Option::<serde_json::Number>::deserialize(deserializer)? else {
            return Ok(AnySeed::default());
        };
        let seed = number.as_u64().or(number.as_i64().map(i64::cast_unsigned));
        seed.map(AnySeed).ok_or_else(|| de::Error::custom("a seed is a whole number of at most 64 bits"))
    }
}
