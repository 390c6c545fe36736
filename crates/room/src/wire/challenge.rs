use fatto_challenges::{Family, Handicap, Localized, Puzzle, ScreenKind, Shown, Solution};
use fatto_rules::Seat;
use serde::{Deserialize, Serialize};

use super::{Glory, PlayerId, Stake};

/// The challenge under way, as one viewer may see it. The state's `timer` is the clock of its stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ChallengeView {
    /// Who is trying to prove that they are sober.
    pub seat: Seat,
    /// How many challenges they have passed in this game.
    pub level: u8,
    pub stage: Stage,
    /// In stage `result`.
    pub passed: Option<bool>,
    /// Whether a bot is making the attempt, in its own seat or for someone who is away.
    pub by_bot: bool,
    /// Whether the viewer may send `swap_challenge`.
    pub can_swap: bool,
    /// Whether the viewer, who is out, may send `meddle`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
    pub can_meddle: bool,
    /// Who traded the last task for this one: its player, or someone who is out.
    pub swapped_by: Option<Seat>,
    /// In stage `voting`: the viewer's own vote, which they may still change.
    pub your_vote: Option<bool>,
    /// In stage `voting`: the judges who are offline, and waited for.
    pub away: Vec<Seat>,
    /// For a card that hides its slots until the clock runs: its `text`, with "…" in their place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub veiled_text: Option<Localized>,
    pub task: ChallengeTask,
    /// Who wrote the card, if a player did.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub author: Option<PlayerId>,
    /// In stage `voting`: the judges whose calls ride on the verdict.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<Stake>>", optional))]
    pub stakes: Vec<Stake>,
    /// In stage `result`, if anyone has tried the puzzle alongside.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub glory: Option<Glory>,
    /// For one of our table cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub family: Option<Family>,
}

/// A challenge that a player wrote, as they are shown it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct OwnCard {
    pub id: u16,
    pub text: String,
    pub seconds: u16,
    /// Whether it has been drawn.
    pub played: bool,
}

/// What a player drew for a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Drawing {
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub id: u64,
    /// The room's `game` in which it was drawn.
    #[serde(default)]
    pub game: u32,
    pub author: PlayerId,
    /// What it was meant to be.
    pub subject: Localized,
    pub passed: bool,
    /// An SVG path on a square of 250.
    pub path: String,
}

/// An on-screen challenge has no `countdown` and no `voting`, and a bot's has no `ready`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Ready,
    Countdown,
    Running,
    Voting,
    Result,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ChallengeTask {
    Table {
        /// A pack's card has no title and no pass condition, and the same text in every language.
        title: Option<Localized>,
        /// In all of these texts, `{1}` and `{2}` stand for the partners.
        text: Localized,
        pass: Option<Localized>,
        /// Sent to judges only.
        answer: Option<Localized>,
        /// Sent to the player only.
        secret: Option<Localized>,
        /// What the level adds. The player passes only by keeping to all of them.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "ts", ts(as = "Option<Vec<TwistView>>", optional))]
        twists: Vec<TwistView>,
        /// On a card that the player draws, as a `trace`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "ts", ts(optional))]
        handicap: Option<Handicap>,
        /// As shortened by the level.
        seconds: u16,
        min_players: u8,
        physical: bool,
        partners: Vec<Seat>,
        /// The judges who are present.
        judges: Vec<Seat>,
        voted: Vec<Seat>,
        /// Nobody voted in time, and this is the judges' last call.
        reminded: bool,
        /// In stage `result`.
        tally: Option<Tally>,
    },
    Screen {
        kind: ScreenKind,
        /// Why it replaces a table challenge, if it does.
        stand_in: Option<ScreenReason>,
        /// In stage `ready`: an unscored puzzle with its answer.
        example: Option<Puzzle>,
        /// In stage `running`.
        shown: Option<Shown>,
        /// In stage `result`.
        solution: Option<Solution>,
    },
}

/// A way in which a table card must be done, such as in a whisper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TwistView {
    pub text: Localized,
}

/// Why an on-screen challenge replaces a table challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ScreenReason {
    TooFewPeople,
    NobodyVoted,
    TopLevel,
    /// Every card that the people are enough for asks something that one of them has ruled out.
    RuledOut,
    /// The pack is played alone, and its cards need more people than there are. Bots do not count.
    PackNeedsPeople,
    /// No card is for this place and for the players who are still in.
    NoCardFits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Tally {
    pub passed: u8,
    pub failed: u8,
}
