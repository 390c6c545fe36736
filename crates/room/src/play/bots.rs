//! Asks the bots for their moves, and keeps their answers.

use fatto_rules::{Move, Seat};

use super::{Play, Surroundings, prompt::BotAnswer};
use crate::BotTask;

impl Play {
    pub(crate) fn ask_bots(&mut self, around: Surroundings, tasks: &mut Vec<BotTask>) {
        let clock = self.prompt.clock();
        for seat in self.awaited().iter().filter(|_| clock.is_running() && self.deal.has_deck()) {
            let occupant = around.seating.at(seat);
            let is_bots = occupant.is_played_by_bot() || self.prompt.is_hurried(seat);
            if !is_bots || self.prompt.bot_answer(seat) != BotAnswer::NotAsked {
                continue;
            }
            let legal = self.deal.legal_moves(seat);
            if let [only] = legal[..] {
                self.prompt.set_bot_answer(seat, BotAnswer::Given(only));
                continue;
            }
            self.prompt.set_bot_answer(seat, BotAnswer::Awaited(clock.elapsed(around.now) as u32));
            let (events, events_before) = self.briefed.brief(seat, self.deal.record());
            tasks.push(BotTask {
                prompt: self.prompt.number(),
                seat,
                bot: occupant.bot().unwrap_or_default().into(),
                view: self.deal.game().view(Some(seat)),
                events,
                events_before,
                legal,
                seed: self.prompt.seed(seat),
            });
        }
    }

    pub(crate) fn note_bot_move(&mut self, seat: Seat, choice: Move) {
        if self.awaited().contains(seat) && self.deal.legal_moves(seat).contains(&choice) {
            self.prompt.set_bot_answer(seat, BotAnswer::Given(choice));
        }
    }
}
