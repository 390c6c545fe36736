//! All that exists only during a game: the cards, the prompt, the challenge and the bots' pending moves.

mod bots;
mod briefing;
mod calls;
mod challenging;
mod deal;
mod default_move;
mod flow;
mod holds;
mod prompt;
mod retry;
mod schedule;
pub(crate) mod tutorial;
mod window;

use fatto_challenges::{ScreenInput, TracePoint};
use fatto_rules::{IllegalMove, Move, Seat, Seats};

use self::{briefing::Briefed, default_move::default_move, schedule::Schedule};
pub(crate) use self::{
    calls::Calls,
    deal::{Deal, Script},
    flow::Flow,
    prompt::Prompt,
    retry::Retry,
    schedule::Due,
};
use crate::{
    CallKind, Millis, Refusal, Timer,
    challenge::{Challenge, Swaps},
    draws::Draws,
    seating::{Control, Seating},
    settings::Settings,
};

/// The room around a game, at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub(crate) seating: &'a Seating,
    pub(crate) settings: &'a Settings,
    pub(crate) now: Millis,
}

/// What a seated person can do in a game.
#[derive(Clone, Copy)]
pub(crate) enum Action<'a> {
    Move(Move),
    Hold,
    ChooseAhead(Option<Move>),
    LookFirst(bool),
    StartChallenge,
    EndChallenge,
    SwapChallenge,
    Vote(bool),
    Answer(ScreenInput),
    Trace(u16, &'a [TracePoint]),
    Call(CallKind, Seat),
    Meddle,
}

pub(crate) struct Play {
    deal: Deal,
    prompt: Prompt,
    /// Present exactly in phase `challenge`.
    challenge: Option<Challenge>,
    swaps: Swaps,
    calls: Calls,
    flow: Flow,
    /// The lone player, or all on one phone, as of the last input.
    without_deadlines: Seats,
    briefed: Briefed,
}

impl Play {
    pub(crate) fn new(deal: Deal, prompt: Prompt, challenge: Option<Challenge>, flow: Flow) -> Play {
        let (swaps, calls, without_deadlines, briefed) = Default::default();
        Play { deal, prompt, challenge, swaps, calls, flow, without_deadlines, briefed }
    }

    pub(crate) fn with(self, swaps: Swaps, calls: Calls) -> Play {
        Play { swaps, calls, ..self }
    }

    pub(crate) fn swaps(&self) -> Swaps {
        self.swaps
    }

    pub(crate) fn calls(&self) -> &Calls {
        &self.calls
    }

    pub(crate) fn deal(&self) -> &Deal {
        &self.deal
    }

    pub(crate) fn prompt(&self) -> &Prompt {
        &self.prompt
    }

    pub(crate) fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.deal.game().is_over()
    }

    /// The seats that still have a move to make.
    pub(crate) fn awaited(&self) -> Seats {
        self.prompt.unanswered(self.deal.asked())
    }

    /// The moves that a person may send now.
    pub(crate) fn offered_moves(&self, seat: Seat, seating: &Seating) -> Vec<Move> {
        let may_move = self.paused_since().is_none() && seating.at(seat).control != Control::Left;
        if may_move && self.awaited().contains(seat) { self.deal.legal_moves(seat) } else { Vec::new() }
    }

    pub(crate) fn timer(&self, viewer: Option<Seat>, around: Surroundings) -> Option<Timer> {
        match &self.challenge {
            Some(challenge) => challenge.timer(&self.challenge_context(around)),
            None => self.schedule(around).timer(viewer, around.now),
        }
    }

    pub(crate) fn act(
        &mut self,
        seat: Seat,
        action: Action,
        around: Surroundings,
        draws: &mut Draws,
    ) -> Result<(), Refusal> {
        match action {
            Action::Move(Move::Unpick) if self.challenge.as_ref().is_some_and(Challenge::is_ready) => {
                self.deal.game().check(seat, Move::Unpick)?;
                self.require_unpaused()?;
                self.make_move(seat, Move::Unpick, false, around, draws);
                Ok(())
            }
            Action::Move(choice) => {
                self.check_move(seat, choice, around.seating)?;
                self.make_move(seat, choice, false, around, draws);
                Ok(())
            }
            Action::Hold => self.hold(seat, around),
            Action::ChooseAhead(choice) => self.choose_ahead(seat, choice, around.seating),
            Action::LookFirst(looking) => self.look_first(looking, around.seating),
            Action::Call(kind, on) => self.call(seat, kind, on, around.seating),
            _ => self.act_in_challenge(seat, action, around, draws),
        }
    }

    pub(crate) fn next_due(&self, around: Surroundings) -> Option<(Millis, Due)> {
        let Some(challenge) = &self.challenge else { return self.schedule(around).next_due() };
        let (at, due) = challenge.next_due(&self.challenge_context(around))?;
        Some((at, Due::Challenge(self.deal.game().turn(), due)))
    }

    pub(crate) fn advance(&mut self, due: Due, around: Surroundings, draws: &mut Draws) {
        match due {
            Due::Move(seat, choice) => self.make_move(seat, choice, true, around, draws),
            Due::Chosen(seat, choice) => self.make_move(seat, choice, false, around, draws),
            Due::DefaultMove(seat) | Due::MissedDeadline(seat) => {
                let view = self.deal.game().view(Some(seat));
                let choice = default_move(&view, &self.deal.legal_moves(seat), self.prompt.seed(seat) >> 32);
                self.make_move(seat, choice, true, around, draws);
            }
            Due::Challenge(_, due) => {
                let context = self.challenge_context(around);
                let Some(challenge) = &mut self.challenge else { return };
                let effect = challenge.advance(due, &context, draws);
                self.follow(effect, around, draws);
            }
        }
    }

    fn check_move(&self, seat: Seat, choice: Move, seating: &Seating) -> Result<(), Refusal> {
        self.deal.game().check(seat, choice)?;
        self.require_unpaused()?;
        if !self.awaited().contains(seat) || seating.at(seat).control == Control::Left {
            return Err(IllegalMove::NotAsked.into());
        }
        Ok(self.deal.check_script(seat, choice)?)
    }

    /// Makes a legal move. `by_proxy` is for one that the seat's person did not choose.
    fn make_move(
        &mut self,
        seat: Seat,
        choice: Move,
        by_proxy: bool,
        around: Surroundings,
        draws: &mut Draws,
    ) {
        if choice == Move::Allow && self.awaited().len() > 1 {
            return self.prompt.allow(seat);
        }
        let player = self.deal.game().turn();
        self.deal.step(seat, choice, by_proxy && around.seating.at(seat).bot().is_none());
        if !self.deal.game().alive().contains(player) {
            self.calls.settle(player, self.deal.game());
        }
        // Only a window that nobody answered leads to the table that the choice was made for.
        let chosen = self.prompt.chosen().filter(|_| choice == Move::Allow);
        self.prompt = self.prompt.next(draws, around.now);
        if let Some((seat, choice)) = chosen {
            self.prompt.choose(seat, Some(choice));
        }
        let drawn = self.deal.game().challenge();
        self.challenge = drawn.map(|_| Challenge::choose(&self.challenge_context(around), draws));
    }

    fn schedule<'a>(&'a self, around: Surroundings<'a>) -> Schedule<'a> {
        Schedule {
            deal: &self.deal,
            prompt: &self.prompt,
            seating: around.seating,
            timing: self.timing(around),
        }
    }
}
