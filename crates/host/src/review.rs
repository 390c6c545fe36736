use fatto_bots::review::{SavedPlayer, review};
use fatto_room::{BotLevel, FinishedGame};
use fatto_rules::Record;

use crate::pass_chances;

/// A copy of a finished game, so that its room can go on while the review is worked out.
#[derive(Clone, Debug)]
pub struct Review {
    record: Record,
    players: Vec<SavedPlayer>,
}

impl Review {
    pub fn of(game: &FinishedGame<'_>) -> Self {
        let Review { record, players } = Review::new(game.record, &game.players);
        let players = players.into_iter().zip(&game.characters).map(|(player, character)| {
            player.with_character(serde_json::json!(character).as_str().map(str::to_owned))
        });
        Review { record, players: players.collect() }
    }

    /// Takes the fields of a [`FinishedGame`], but for its characters.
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
