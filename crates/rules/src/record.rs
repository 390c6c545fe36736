use serde::{Deserialize, Serialize};

use crate::{Event, Game, Move, Seat};

/// A game from its deal on, secrets included. Not for players while the game lasts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub start: Game,
    pub steps: Vec<Step>,
}

/// One move and what came of it. Of a window's allows, only the one that closed it is a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub seat: Seat,
    #[serde(rename = "move")]
    pub choice: Move,
    pub events: Vec<Event>,
    /// Made for a person, by a deadline or by a bot in their place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub automatic: bool,
}

impl Record {
    /// Oldest first.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.steps.iter().flat_map(|step| &step.events)
    }
}
