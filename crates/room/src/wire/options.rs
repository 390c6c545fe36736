use fatto_challenges::{Medium, ScreenKind};
use serde::{Deserialize, Serialize};

use super::{PlayerId, Refusal};
use crate::limits::{NIGHT_ROUNDS, PROMPT_SECONDS};

/// What the host chooses beside the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
pub struct Options {
    /// Who starts. If null, it is drawn, and in quick games and rounds it then goes round the table.
    /// In a night, only its first round.
    pub first: Option<PlayerId>,
    pub pace: Pace,
    /// The deadline of every prompt but a response window, from 5 to 3600; none if null.
    pub prompt_seconds: Option<u16>,
    /// Whether views say how likely the next card is to be a FATTO!.
    pub show_risk: bool,
    pub challenges: ChallengeOptions,
    /// With `first_out_loses`, it makes the rounds a night. If null, they have no end.
    pub night: Option<NightOptions>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct NightOptions {
    /// 3, 5 or 7.
    pub rounds: u8,
}

/// How long response windows last, and how quickly bots move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// 5 seconds for bystanders, 8 for the player whom the card is against.
    Slow,
    /// 2.5 and 4 seconds.
    #[default]
    Normal,
    /// 1.8 and 3 seconds.
    Fast,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
pub struct ChallengeOptions {
    pub place: Place,
    pub sort: Sort,
    pub physical: bool,
    /// Whether levels also shorten table challenges, add twists, and in the end replace them.
    pub table_levels: bool,
    /// With a pack: whether it replaces our challenges instead of joining them.
    pub pack_alone: bool,
    /// The on-screen kinds that the table does without.
    pub left_out: Vec<ScreenKind>,
    /// Whether players may write challenges. Without it, those already written are kept and not drawn.
    pub own_cards: bool,
}

/// Where the players are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Room,
    Video,
    Voice,
    NoCall,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    #[default]
    Mixed,
    Table,
    Screen,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            first: None,
            pace: Pace::default(),
            prompt_seconds: Some(60),
            show_risk: true,
            challenges: ChallengeOptions::default(),
            night: None,
        }
    }
}

impl Default for ChallengeOptions {
    fn default() -> Self {
        ChallengeOptions {
            place: Place::default(),
            sort: Sort::default(),
            physical: true,
            table_levels: true,
            pack_alone: false,
            left_out: Vec::new(),
            own_cards: true,
        }
    }
}

impl Options {
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        if self.prompt_seconds.is_some_and(|seconds| !PROMPT_SECONDS.contains(&seconds)) {
            return Err(Refusal::BadDeadline { min: *PROMPT_SECONDS.start(), max: *PROMPT_SECONDS.end() });
        }
        if self.night.is_some_and(|night| !NIGHT_ROUNDS.contains(&night.rounds)) {
            return Err(Refusal::bad_request(format_args!("a night's rounds are one of {NIGHT_ROUNDS:?}")));
        }
        // Each kind once, since the list is stored and sent with every change.
        let left_out = &mut self.challenges.left_out;
        *left_out = ScreenKind::ALL.iter().copied().filter(|kind| left_out.contains(kind)).collect();
        Ok(self)
    }
}

impl ChallengeOptions {
    /// What the players share, if table challenges are played at all.
    pub(crate) fn medium(&self) -> Option<Medium> {
        match (self.sort, self.place) {
            (Sort::Screen, _) | (_, Place::NoCall) => None,
            (_, Place::Room) => Some(Medium::Room),
            (_, Place::Video) => Some(Medium::Video),
            (_, Place::Voice) => Some(Medium::Voice),
        }
    }
}
