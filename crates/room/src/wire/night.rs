use fatto_challenges::{Puzzle, ScreenKind, Shown, Solution};
use serde::{Deserialize, Serialize};

use super::{Moment, PlayerId};

/// A counted series of rounds, each followed by a roadblock.
#[derive(Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct NightView {
    /// The round that is being played, or else the last that was. From 1.
    pub round: u8,
    pub of: u8,
    pub stage: NightStage,
    /// What surviving that round, passing a challenge in it or trapping someone scores: a point for each opponent.
    pub worth: u16,
    /// Best first, for each who has played.
    pub points: Vec<NightPoints>,
    /// In stage `over`: the best of each kind, from all its rounds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<NightMoment>>", optional))]
    pub moments: Vec<NightMoment>,
    /// In stage `over`: who has the most marks, and of several the lowest place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub most_stoned: Option<PlayerId>,
    /// In stage `over`: the room's `game` with which it began.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub first_game: Option<u32>,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct NightMoment {
    pub round: u8,
    /// It names players by id.
    pub moment: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum NightStage {
    Playing,
    Roadblock,
    Between,
    Over,
}

#[derive(Clone, Copy, Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct NightPoints {
    pub player: PlayerId,
    pub points: u16,
    /// From 1. Equal points share it until the night is over, when the last roadblock and then the marks part them.
    pub place: u8,
    /// The rounds that they have lost tonight.
    pub marks: u8,
    /// The part of `points` that is from `round`.
    pub gained: Gained,
}

#[derive(Clone, Copy, Debug, Default, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Gained {
    pub survived: u16,
    pub challenges: u16,
    /// For hiding the FATTO! that ended the round.
    pub trap: u16,
    pub roadblock: u16,
}

/// Everyone's race through the same puzzle, as one viewer may see it. The state's `timer` is the clock of its stage.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RoadblockView {
    pub stage: RoadblockStage,
    pub kind: ScreenKind,
    /// The night's last.
    pub double: bool,
    /// False if speed earns nothing, so that all who pass come first.
    pub timed: bool,
    /// In stage `ready`: an unscored puzzle with its answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub example: Option<Puzzle>,
    /// In stage `racing`: a racer's own attempt, or else the bare puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub shown: Option<Shown>,
    /// In stage `racing`, for a racer whose attempt is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub solution: Option<Solution>,
    /// By seat, and in stage `result` by place. Nobody who is away.
    pub racers: Vec<Racer>,
}

/// People on a shared phone take turns, so `ready` and `racing` can come several times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RoadblockStage {
    /// The time to see how the round ended.
    Siren,
    Ready,
    Racing,
    Result,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Racer {
    pub player: PlayerId,
    pub status: RacerStatus,
    /// The right values so far, of `steps`. Both are 0 until they race.
    pub done: u8,
    pub steps: u8,
    /// The time of one who has passed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub ms: Option<u32>,
    /// In stage `result`. From 1, and shared in a tie.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub place: Option<u8>,
    /// In stage `result`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub points: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RacerStatus {
    /// For their turn on a shared phone.
    Waiting,
    /// About to race.
    Called,
    /// The same, with the shared phone in hand.
    Ready,
    Racing,
    Passed,
    Failed,
}
