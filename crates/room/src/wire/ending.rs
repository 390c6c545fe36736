use fatto_rules::{Card, Seat};
use serde::{Deserialize, Serialize};

use super::PlayerId;

/// A seat in a game's moments, and a player's id in a night's, where seats change.
type Who = u32;

/// How a game went, once it is over.
#[derive(Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Ending {
    /// The places, from the winner's to that of the first one out. Those who outlast a round share the first.
    pub order: Vec<Vec<Seat>>,
    /// Four at most, and only for what stood out.
    pub awards: Vec<Award>,
    /// The best of each kind that happened.
    pub moments: Vec<Moment>,
}

/// Something to see again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Moment {
    Escape {
        who: Who,
        how: Escape,
    },
    /// A card and then its responses, so its player prevailed if there is an odd number.
    Fight {
        blows: Vec<Blow>,
    },
    Trap(Trap),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Escape {
    /// A safe draw at this risk, as far as its player could know.
    Draw { percent: u8 },
    /// Ended a turn with `card` while a FATTO! lay on top, which `victim` then drew.
    Dodge { card: Card, knew: bool, victim: Who },
    /// Passed a challenge, which made it `count` in that game.
    Challenge { count: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Blow {
    pub by: Who,
    pub card: Card,
}

/// A FATTO! that was hidden under `depth` cards, and drawn with no shuffle in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Trap {
    pub hider: Who,
    /// May be the hider.
    pub victim: Who,
    pub depth: u16,
    pub fate: Fate,
}

/// What became of someone who drew a FATTO!.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Cartina,
    Challenge,
    Out,
}

#[derive(Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Award {
    /// All who hold the record.
    pub seats: Vec<Seat>,
    pub feat: Feat,
}

/// The fact behind an award. A `percent` is the risk of a draw, as far as its player could know.
#[derive(Clone, Copy, Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Feat {
    /// A FATTO! hidden under `depth` cards was drawn by someone else, who went out if it was `fatal`.
    /// `victim` is null if equal hiding places caught different players.
    Hiding {
        depth: u16,
        fatal: bool,
        victim: Option<Seat>,
    },
    /// The riskiest draw that was safe.
    Luck {
        percent: u8,
    },
    /// The safest draw that was a FATTO!.
    BadLuck {
        percent: u8,
    },
    Most {
        of: Deed,
        count: u32,
    },
}

/// What is counted for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    /// Challenges passed.
    Challenges,
    /// Cards got from other hands.
    Thefts,
    /// STOP and SPECCHIO played.
    Responses,
    /// FATTO! drawn.
    Fatti,
    /// Turns ended by a PASSA or a BASTARDA.
    Dodges,
    /// Looks at the deck.
    Peeks,
    /// Cards in hand on going out.
    Leftovers,
}

/// What the most stoned player owes the others.
#[derive(Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Forfeit {
    pub player: PlayerId,
    pub prank: Prank,
}

/// The client words it.
#[derive(Clone, Copy, Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prank {
    Speech,
    Documentary,
    Majesty,
    Opera,
    Apology,
    Teleshopping,
    Forecast,
    PressConference,
    Customs,
    SlowMotion,
    Statue,
    Mugshot,
    Crown,
    Fan,
    Paparazzo,
    Poem,
    Review,
    SickNote,
    Headline,
    LostProperty,
}
