//! Asking bots. An answer is kept until its time comes, so that thinking shows nothing of a hand.

use fatto_rules::{Move, Seat};

use super::Room;
use crate::{BotTask, PlayerId, Refusal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Thought {
    NotAsked,
    /// Asked this far into the prompt.
    Thinking(u32),
    Decided(Move),
}

impl Room {
    pub(super) fn is_bots_to_answer(&self, seat: Seat) -> bool {
        self.member(seat).is_played_by_bot() || self.prompt.handed_to_bot.contains(seat)
    }

    pub(super) fn ask_bots(&mut self) {
        let (Some(game), Some(record)) = (&self.saved.game, &self.record) else { return };
        if !self.prompt.clock.is_running() {
            return;
        }
        for seat in self.awaited().iter() {
            let place = usize::from(seat);
            if !self.is_bots_to_answer(seat) || self.prompt.thoughts[place] != Thought::NotAsked {
                continue;
            }
            let legal = self.legal_moves(seat);
            if let [only] = legal[..] {
                self.prompt.thoughts[place] = Thought::Decided(only);
                continue;
            }
            self.prompt.thoughts[place] = Thought::Thinking(self.prompt.clock.elapsed(self.now) as u32);
            let task = BotTask {
                prompt: self.saved.prompt,
                seat,
                level: self.member(seat).bot.unwrap_or_default(),
                view: game.view(Some(seat)),
                events: record.events().map(|event| event.seen_by(Some(seat))).collect(),
                legal,
                seed: self.prompt.luck[place],
            };
            self.outbox.output.bots.push(task);
        }
    }

    pub(super) fn note_bot_move(&mut self, prompt: u64, seat: Seat, choice: Move) {
        if prompt == self.saved.prompt && self.legal_moves(seat).contains(&choice) {
            self.prompt.thoughts[usize::from(seat)] = Thought::Decided(choice);
        }
    }

    pub(super) fn hand_prompt_to_bot(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let seat =
            self.place_of(player).and_then(|place| self.seat_at(place)).ok_or(Refusal::NoSuchPlayer)?;
        self.require_unpaused()?;
        // The engine's list, which hides who has allowed. And a host does their own challenges.
        let is_asked = self.running_game().is_some_and(|game| game.waiting_for().contains(seat));
        let has_begun = self.saved.challenge.is_some() && !self.is_ready();
        if !is_asked || has_begun || !self.member(seat).is_guest() || Some(player) == self.host() {
            return Err(Refusal::NotNow);
        }
        self.prompt.handed_to_bot = self.prompt.handed_to_bot.with(seat);
        self.outbox.tell_all = true;
        Ok(())
    }

    pub(super) fn skip(&mut self) -> Result<(), Refusal> {
        if !self.only_bots_are_in() {
            return Err(Refusal::NotNow);
        }
        self.skipping = true;
        self.change().paused = false;
        Ok(())
    }
}
