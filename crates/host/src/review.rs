use fatto_bots::review::{SavedPlayer, review};
use fatto_room::BotLevel;
use fatto_rules::Record;

use crate::pass_chances;

/// A copy of a finished game, so that its room can go on while the review is worked out.
#[derive(Clone, Debug)]
pub struct Review {
    record: Record,
    players: Vec<SavedPlayer>,
}

impl Review {
    /// Takes the fields of a [`FinishedGame`](fatto_room::FinishedGame).
    pub fn new(record: &Record, players: &[(&str, u8, Option<BotLevel>)]) -> Self {
        let players = players
            .iter()
            .map(|&(name, avatar, bot)| SavedPlayer::new(name.to_owned(), avatar, bot.is_some()));
        Review { record: record.clone(), players: players.collect() }
    }

    /// The JSON of the saved game. This takes up to a few seconds.
    pub fn work_out(&self) -> String {
        let saved = review(&self.record, self.players.clone(), &pass_chances());
        serde_json::to_string(&saved).expect("a saved game is plain data")
    }
}
