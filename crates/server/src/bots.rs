use fatto_bots::{Bot, Effort, Knowledge};
use fatto_challenges::level;
use fatto_room::{BotLevel, BotTask, Input};

use crate::pool::Pool;

/// Decides for a bot. The more decisions are waiting, the less effort each one gets.
pub(crate) async fn think(pool: &Pool, task: BotTask) -> Option<Input> {
    let (prompt, seat, fallback) = (task.prompt, task.seat, *task.legal.first()?);
    let choice = pool.run(move |load| {
        let pass_chances = pass_chances();
        let knowledge = Knowledge {
            view: &task.view,
            events: &task.events,
            legal: &task.legal,
            pass_chances: &pass_chances,
        };
        bot(task.level).choose(&knowledge, task.seed, Effort::FULL.shared_by(load))
    });
    // A bot that fails must not leave its table waiting.
    Some(Input::BotMove { prompt, seat, choice: choice.await.unwrap_or(fallback) })
}

/// The chance of passing a challenge, by level.
pub(crate) fn pass_chances() -> Vec<f32> {
    (0..=level::LAST).map(|level| level::bot_pass_chance(level) as f32).collect()
}

pub(crate) fn bot(level: BotLevel) -> Bot {
    match level {
        BotLevel::Random => Bot::Random,
        BotLevel::Easy => Bot::Easy,
        BotLevel::Medium => Bot::Medium,
        BotLevel::Hard => Bot::Hard,
    }
}
