use std::sync::Arc;

use axum::body::Bytes;
use fatto_room::{BotLevel, FinishedGame, Refusal};
use fatto_rules::Record;
use tokio::sync::OnceCell;

use crate::app::App;

/// Beyond this many waiting, a review would take longer than anyone waits.
const MOST_CHORES: usize = 32;

/// A copy of a finished game, which its room keeps until the next one is dealt.
pub(crate) struct Finished {
    pub(super) number: u32,
    /// Name, avatar and bot, by seat.
    pub(crate) players: Vec<(String, u8, Option<BotLevel>)>,
    pub(crate) record: Record,
    reply: OnceCell<Bytes>,
}

impl Finished {
    pub(super) fn new(game: &FinishedGame<'_>) -> Self {
        Finished {
            number: game.number,
            players: game.players.iter().map(|&(name, avatar, bot)| (name.to_owned(), avatar, bot)).collect(),
            record: game.record.clone(),
            reply: OnceCell::new(),
        }
    }

    /// Runs `job` on the pool the first time that any player asks, and gives everyone its result.
    pub(crate) async fn once(
        self: Arc<Self>,
        app: Arc<App>,
        job: impl FnOnce(&Finished) -> String + Send + 'static,
    ) -> Result<Bytes, Refusal> {
        // In a task of its own, so that the work outlives a request that is given up.
        let task = tokio::spawn(async move {
            let game = self.clone();
            let compute = || async {
                if app.chores.jobs() >= MOST_CHORES {
                    return Err(Refusal::ServerFull);
                }
                app.chores.run(move |_| job(&game).into()).await.ok_or(Refusal::UnreadableRoom)
            };
            self.reply.get_or_try_init(compute).await.cloned()
        });
        task.await.unwrap_or(Err(Refusal::ServerFull))
    }
}

#[cfg(test)]
mod tests {
    use fatto_rules::{Game, Setup};
    use fatto_store::Store;

    use super::*;
    use crate::Config;

    #[tokio::test]
    async fn the_first_job_answers_everyone() {
        let config = Config::new(([127, 0, 0, 1], 0).into(), "sqlite::memory:".parse().unwrap());
        let store = Store::open(&config.database, "").await.unwrap();
        let app = Arc::new(App::new(config, store));
        let record = Record { start: Game::deal(&Setup::new(2), 1.into()).unwrap(), steps: Vec::new() };
        let game = Arc::new(Finished { number: 1, players: Vec::new(), record, reply: OnceCell::new() });
        let ask = |reply: &'static str| game.clone().once(app.clone(), move |_| reply.to_owned());

        let (first, meanwhile) = tokio::join!(ask("first"), ask("meanwhile"));
        let later = ask("later").await;
        assert_eq!([first, meanwhile, later].map(Result::unwrap), ["first"; 3]);
    }
}
