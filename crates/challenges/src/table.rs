//! The built-in table challenges, which people judge. The cards themselves are in `data/`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{Localized, PackChallenge};

/// What people must share for a card to work. Each one includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Medium {
    Voice,
    Video,
    Room,
}

/// A purple card. In its texts, `{1}` and `{2}` stand for the partners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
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
}

impl TableCard {
    /// A pack's challenge as a card, with an empty title and pass condition.
    pub fn from_pack(id: u16, challenge: &PackChallenge) -> Self {
        TableCard {
            id,
            title: Localized::same(""),
            text: Localized::same(&challenge.text),
            pass: Localized::same(""),
            answer: None,
            secret: None,
            seconds: challenge.seconds,
            min_players: challenge.min_players,
            partners: 0,
            needs: Medium::Voice,
            physical: false,
        }
    }
}

/// Every built-in card, by rising id.
pub fn table_cards() -> &'static [TableCard] {
    static CARDS: LazyLock<Vec<TableCard>> = LazyLock::new(|| {
        [
            include_str!("../data/voice.json"),
            include_str!("../data/video.json"),
            include_str!("../data/room.json"),
        ]
        .into_iter()
        .flat_map(|file| serde_json::from_str::<Vec<TableCard>>(file).expect("the tests read these files"))
        .collect()
    });
    &CARDS
}
