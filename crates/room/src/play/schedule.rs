//! When a move is made by itself. Nothing is queued: each deadline is worked out from the state,
//! so none can be left behind by a change.

use fatto_rules::{Move, Phase, Seat, Seats};

use super::{
    Deal,
    prompt::{BotAnswer, Prompt},
};
use crate::{
    Millis, Timer, challenge,
    seating::Seating,
    timing::{Company, Timing, with_hand_over},
};

/// A bot that takes longer than this gets the default move, so a lost answer stalls nothing.
const BOT_PATIENCE_MS: u32 = 10_000;
/// A card that a lone player cannot answer is only shown. There is nobody to keep their hand from.
const GLANCE_MS: u32 = 1_100;
/// Before a move that was chosen ahead, the time to see that its turn has come.
const CHOSEN_MS: u32 = 400;
/// After a hold, the time for the phone to get back to the table and someone else to reach it.
const AFTER_HOLD_MS: u32 = 2_500;
/// With no deck, the time to see how everyone stands and who is next.
const BETWEEN_CHALLENGES_MS: u32 = 3_000;

#[derive(Clone, Copy)]
pub(crate) enum Due {
    Move(Seat, Move),
    /// A person's own move, chosen ahead.
    Chosen(Seat, Move),
    DefaultMove(Seat),
    /// The same, for a person who should have chosen.
    MissedDeadline(Seat),
    Challenge(Seat, challenge::Due),
}

impl Due {
    pub(crate) fn missed_by(self) -> Option<Seat> {
        match self {
            Due::MissedDeadline(seat) | Due::Challenge(seat, challenge::Due::BeginLate(_)) => Some(seat),
            _ => None,
        }
    }
}

pub(super) struct Schedule<'a> {
    pub(super) deal: &'a Deal,
    pub(super) prompt: &'a Prompt,
    pub(super) seating: &'a Seating,
    pub(super) timing: Timing,
}

impl Schedule<'_> {
    pub(super) fn next_due(&self) -> Option<(Millis, Due)> {
        if let Some(target) = self.deal.pick_in_turn() {
            let at = self.prompt.clock().when(self.timing.paced(BETWEEN_CHALLENGES_MS))?;
            return Some((at, Due::Move(target, Move::Pick { target })));
        }
        if self.is_untimed() {
            return None;
        }
        if let Some((at, holder)) = self.prompt.holds().next_end() {
            return Some((at, Due::Move(holder, Move::Allow)));
        }
        let dues = self.awaited().iter().filter_map(|seat| self.due_for(seat));
        let (after, due) = dues.min_by_key(|&(after, _)| after)?;
        Some((self.prompt.clock().when(after)?, due))
    }

    /// A viewer's own deadline, or else the last one at the table, whoever may have allowed.
    pub(super) fn timer(&self, viewer: Option<Seat>, now: Millis) -> Option<Timer> {
        if self.is_untimed() {
            return None;
        }
        let is_person = |&seat: &Seat| !self.seating.at(seat).is_played_by_bot();
        let total_ms = match viewer.filter(|&seat| self.awaited().contains(seat)).filter(is_person) {
            Some(seat) => self.time_allowed(seat)?,
            // A lone player's time does depend on their hand.
            None if self.timing.company != Company::Friends => return None,
            None => {
                self.deal.asked().iter().filter(is_person).filter_map(|seat| self.time_allowed(seat)).max()?
            }
        };
        Some(self.prompt.clock().timer(total_ms, now))
    }

    /// The next FATTO! of a cardboard game comes when it comes.
    fn is_untimed(&self) -> bool {
        self.deal.game().phase() == Phase::Pick || self.waits_for_retry()
    }

    /// Neither a window's clock nor a bot's answer takes away the decision that someone came back for.
    fn waits_for_retry(&self) -> bool {
        self.deal.is_at_retried_decision()
            && self.timing.company == Company::Solo
            && self.awaited().iter().any(|seat| !self.seating.at(seat).is_played_by_bot())
    }

    fn awaited(&self) -> Seats {
        self.prompt.unanswered(self.deal.asked())
    }

    fn due_for(&self, seat: Seat) -> Option<(u32, Due)> {
        let occupant = self.seating.at(seat);
        if occupant.is_played_by_bot() || self.prompt.is_hurried(seat) {
            return match self.prompt.bot_answer(seat) {
                BotAnswer::Given(choice) => Some((self.bot_delay(seat), Due::Move(seat, choice))),
                BotAnswer::Awaited(since) => {
                    Some((since.saturating_add(BOT_PATIENCE_MS), Due::DefaultMove(seat)))
                }
                BotAnswer::NotAsked => None,
            };
        }
        let chosen = self.prompt.chosen_by(seat);
        if self.deal.game().phase() != Phase::Response {
            return match chosen {
                Some(choice) => Some((self.timing.paced(CHOSEN_MS), Due::Chosen(seat, choice))),
                None => Some((self.time_allowed(seat)?, Due::MissedDeadline(seat))),
            };
        }
        // Whoever has chosen ahead may answer for as long as others can, and is not waited for any longer.
        let is_done = chosen.is_some() && self.awaited().len() == 1;
        Some((if is_done { 0 } else { self.time_allowed(seat)? }, Due::Move(seat, Move::Allow)))
    }

    /// The time that a person is given. With others at the table it never depends on their hand.
    fn time_allowed(&self, seat: Seat) -> Option<u32> {
        let is_shared = self.seating.at(seat).shares_phone();
        let Some(chain) = self.deal.game().chain() else {
            return self.timing.prompt_ms.map(|ms| with_hand_over(ms, is_shared));
        };
        if is_shared {
            return Some(self.window_on_shared_phone());
        }
        if self.timing.company != Company::Friends {
            match self.deal.legal_moves(seat)[..] {
                [Move::Allow] => return Some(self.timing.paced(GLANCE_MS)),
                // The guided hand waits for the response that it teaches.
                [_] => return None,
                _ => {}
            }
        }
        Some(if chain.against == Some(seat) { self.timing.target_ms } else { self.timing.bystander_ms })
    }

    /// A phone asks all of its seats one question, and they have to reach for it, so all have a target's time.
    fn window_on_shared_phone(&self) -> u32 {
        let Timing { target_ms: usual, has_deadlines, .. } = self.timing;
        let Some(held_at) = self.prompt.holds().held_at() else { return usual };
        // Where other phones wait, one hold after another must not draw the window out.
        let counted = if has_deadlines { held_at.min(usual) } else { held_at };
        usual.max(counted + AFTER_HOLD_MS)
    }

    fn bot_delay(&self, seat: Seat) -> u32 {
        let phase = self.deal.game().phase();
        let range = match phase {
            _ if self.prompt.is_hurried(seat) => return 0,
            Phase::Response => 650..1_050,
            // A FATTO! has just been drawn, which deserves its moment.
            Phase::Rescue => 2_000..2_400,
            _ => 1_000..1_500,
        };
        // A learner also has the coach's words to read.
        let reading = if self.deal.is_tutorial() && phase != Phase::Response { 700 } else { 0 };
        self.timing.paced(self.prompt.random_delay(seat, range) + reading)
    }
}
