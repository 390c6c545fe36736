//! The stored form of a room. Released rooms must keep opening, so a field here is only ever added, with a default.

use std::borrow::Cow;

use fatto_challenges::{Attempt, MetTwists, Pack, ScreenKind, Seen, Solution, TableCard, Twist};
use fatto_rules::{Game, Rules, Seat, Seats, Step};
use serde::{Deserialize, Serialize};

use crate::{
    BotLevel, Character, Drawing, Millis, MoveCause, Options, PlayerId, Prefs, ScreenReason, SeatMove,
    TokenHash,
    night::{Logbook, Test},
    play::{Calls, Retry},
};

/// The version of a snapshot and of its history. Raise it, and migrate on reading, when an older
/// reader would misread either.
pub(super) const FORMAT: u32 = 2;

/// A snapshot is one JSON object, with these fields and those of a [`Moment`]. These seldom change.
#[derive(Hash, Serialize, Deserialize)]
pub(super) struct Outline<'a> {
    pub(super) format: u32,
    /// By seat, and then the latecomers.
    pub(super) members: Vec<StoredMember<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) lost_seats: Vec<StoredLostSeat<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) departed: Vec<StoredMember<'a>>,
    pub(super) next_player: PlayerId,
    #[serde(rename = "host")]
    pub(super) owner: Option<PlayerId>,
    pub(super) rules: Rules,
    pub(super) options: Cow<'a, Options>,
    pub(super) locked: bool,
    pub(super) paused: bool,
    pub(super) games_dealt: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) last_starter: Option<PlayerId>,
    pub(super) tutorial: bool,
    pub(super) recent_kinds: Cow<'a, [ScreenKind]>,
    #[serde(default)]
    pub(super) seen: Cow<'a, Seen>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) met_twists: Cow<'a, MetTwists>,
    /// The ids of the players' own cards that have been drawn. The cards themselves are in the history.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) played_own_cards: Vec<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) calls: Option<Cow<'a, Calls>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) night: Option<Cow<'a, Logbook>>,
    /// Until its points are given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) roadblock: Option<Cow<'a, Test>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) waved_off: Option<u32>,
}

/// The rest of a snapshot, which each move changes.
#[derive(Serialize, Deserialize)]
pub(super) struct Moment<'a> {
    pub(super) seq: u64,
    pub(super) prompt: u64,
    pub(super) game: Option<Cow<'a, Game>>,
    pub(super) challenge: Option<StoredChallenge>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) have_swapped: Seats,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) have_meddled: Seats,
}

#[derive(Clone, Hash, Serialize, Deserialize)]
pub(super) struct StoredMember<'a> {
    pub(super) id: PlayerId,
    pub(super) name: Cow<'a, str>,
    pub(super) avatar: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) bot: Option<BotLevel>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) character: Option<Character>,
    /// None for a bot, and for a person who was removed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) token: Option<Token>,
    /// In format 1, the owner's lost seat was this and `former_phone`.
    #[serde(default, skip_serializing)]
    pub(super) former_token: Option<Token>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) phone: Option<u32>,
    #[serde(default, skip_serializing)]
    pub(super) former_phone: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) prefs: Prefs,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) wins: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) marks: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) played: u32,
    /// Format 1 has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) points: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) missed: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) autopilot: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) away: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) gone: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) moved: Option<Cow<'a, SeatMove>>,
}

#[derive(Hash, Serialize, Deserialize)]
pub(super) struct StoredLostSeat<'a> {
    pub(super) member: StoredMember<'a>,
    pub(super) was_owner: bool,
    pub(super) cause: MoveCause,
    pub(super) by: Option<Cow<'a, str>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Token(#[serde(with = "hex")] pub(super) TokenHash);

#[derive(Serialize, Deserialize)]
pub(super) struct StoredChallenge {
    pub(super) task: StoredTask,
    pub(super) verdict: Option<StoredVerdict>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) swapped_by: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) run: Option<StoredRun>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredRun {
    /// By the clock of the host that stored it.
    pub(super) started: Millis,
    /// Of an on-screen challenge.
    pub(super) attempt: Option<Box<Attempt>>,
    pub(super) by_bot: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredTask {
    Table {
        card: u16,
        /// Earlier releases stored only the id.
        #[serde(default)]
        dealt: Option<Box<TableCard>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        twists: Vec<Twist>,
        partners: Vec<Seat>,
        #[serde(default, skip_serializing_if = "is_default")]
        author: Option<PlayerId>,
        ballot: Option<StoredBallot>,
    },
    Screen {
        kind: ScreenKind,
        stand_in: Option<ScreenReason>,
        example_seed: u64,
    },
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredBallot {
    #[serde(default)]
    pub(super) witnesses: Vec<Seat>,
    pub(super) votes: Vec<(Seat, bool)>,
    pub(super) reminded: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredVerdict {
    pub(super) passed: bool,
    pub(super) by_bot: bool,
    pub(super) solution: Option<Solution>,
}

/// An entry of the history is a list of these. They are kept out of the snapshot, which each move rewrites.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item<'a> {
    /// Only in the oldest entry.
    Pack(Cow<'a, Pack>),
    /// Voids any earlier deal, own cards and drawings.
    Deal(Box<Cow<'a, Game>>),
    /// After the deal of a moment that is tried again.
    Retry(Box<Cow<'a, Retry>>),
    Step(Cow<'a, Step>),
    /// Voids the same.
    Lobby,
    /// All that the players have written.
    OwnCards(Vec<StoredOwnCard<'a>>),
    /// All that the evening keeps.
    Drawings(Cow<'a, [Drawing]>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredOwnCard<'a> {
    pub(super) id: u16,
    pub(super) author: PlayerId,
    pub(super) text: Cow<'a, str>,
    pub(super) seconds: u16,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
