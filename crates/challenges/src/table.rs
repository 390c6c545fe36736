//! Table challenges, which people judge.

mod built_in;
mod deck_card;
mod generator;
mod seen;
mod twist;

use serde::{Deserialize, Serialize};

pub use self::{
    built_in::*,
    deck_card::DeckCard,
    seen::Seen,
    twist::{MetTwists, Twist},
};
use crate::{Language, Localized, PackCard, language::WORDS};

/// What people must share for a card to work. Each one includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Medium {
    Voice,
    Video,
    Room,
}

/// The sort of task that one of our cards sets. A television has a picture for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Words,
    Numbers,
    Memory,
    Talk,
    Group,
    Gestures,
    Props,
    Drawing,
}

/// What makes a card that is drawn on the phone hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Handicap {
    /// The player sees no ink.
    Blind,
    /// The pen never leaves the paper.
    OneLine,
    /// The player sees only the latest ink.
    Fading,
    Turning,
    Mirrored,
    Shaking,
}

/// What a card asks of someone, which they may have ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    Speech,
    Hearing,
    Sight,
    Physical,
}

/// How a card or a twist rests on words. Either way, its player, its partners and some judge need the same language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Vocabulary {
    /// A few plain words pass between people aloud, such as "left" and "right".
    Shared,
    /// Words have to be found, remembered or played with. A player can rule that out.
    Game,
}

/// What a card shows until its clock runs, if reading it earlier would give it away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Veil {
    pub text: Localized,
    pub pass: Localized,
    pub answer: Option<Localized>,
    pub secret: Option<Localized>,
}

/// A purple card. In its texts, `{1}` and `{2}` stand for the partners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TableCard {
    /// Ours are from 1 to 999. Stored games refer to it, so it is never given to another card.
    pub id: u16,
    pub title: Localized,
    pub text: Localized,
    /// What the judges check.
    pub pass: Localized,
    /// For the judges only: the right answer, or something to read out.
    pub answer: Option<Localized>,
    /// For the player only, such as what to mime.
    pub secret: Option<Localized>,
    pub seconds: u16,
    /// How many players must still be in the game: 3 on a card marked 3+.
    pub min_players: u8,
    /// How many other people take part.
    pub partners: u8,
    pub needs: Medium,
    pub physical: bool,
    /// Whether the player has to tell colours apart.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
    pub colour: bool,
    /// Of the player, beside `physical`.
    #[serde(default)]
    pub demands: Vec<Demand>,
    #[serde(default)]
    pub partner_demands: Vec<Demand>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub veil: Option<Veil>,
    /// Only on a card that is drawn on the phone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub handicap: Option<Handicap>,
    /// None if it can be done and judged without understanding a word, and on every card that is not ours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub vocabulary: Option<Vocabulary>,
    /// Its player's language when it was dealt, which anything said for it is in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(skip))]
    pub dealt_in: Option<Language>,
}

impl TableCard {
    /// Whether its player has to move. A pack can say so in two ways.
    pub fn is_physical(&self) -> bool {
        self.physical || self.demands.contains(&Demand::Physical)
    }

    /// What a judge must be able to follow. The room itself shows a drawing, so it needs eyes and no camera.
    pub fn judged_by(&self) -> Medium {
        if self.handicap.is_some() { Medium::Video } else { self.needs }
    }

    /// What fills the slot of a veiled text that has one, such as the thing to draw.
    pub fn subject(&self) -> Option<Localized> {
        let veiled = &self.veil.as_ref()?.text;
        Some(self.text.map(|language, text| {
            let slot = |(before, after)| text.strip_prefix::<&str>(before)?.strip_suffix::<&str>(after);
            veiled.get(language).split_once('…').and_then(slot).unwrap_or_default().to_owned()
        }))
    }

    /// Stands for a card that a stored game names, and that the deck no longer has in that form.
    pub fn retired(id: u16) -> Self {
        let text = WORDS.map(|_, words| words.retired.clone());
        TableCard { text, ..DeckCard::from_pack(id, &PackCard::new("")).face().clone() }
    }
}
