//! Passes inputs to the game's challenge, and its effects back to the game.

use fatto_challenges::{Language, ScreenInput};
use fatto_rules::{Move, Seat, Seats};

use super::{Action, Play, Surroundings, tutorial};
use crate::{
    ChallengeView, Refusal, Stage,
    challenge::{self, Effect, Onlooker, Taker},
    draws::Draws,
};

impl Play {
    /// Without a `language` of their own, the viewer reads the challenger's.
    pub(crate) fn challenge_view(
        &self,
        viewer: Onlooker,
        seat: Option<Seat>,
        language: Option<Language>,
        around: Surroundings,
    ) -> Option<ChallengeView> {
        let (challenge, context) = (self.challenge.as_ref()?, self.challenge_context(around));
        let language = language.unwrap_or(around.seating.at(context.challenger).prefs.language);
        let mut view = challenge.view(viewer, seat, language, &context);
        if view.stage == Stage::Voting {
            view.stakes = self.calls.stakes(self.deal.game());
            view.stakes.retain(|stake| context.vote_counts(stake.seat));
        }
        Some(view)
    }

    pub(crate) fn judges(&self, around: Surroundings) -> Seats {
        self.challenge.as_ref().map_or(Seats::NONE, |_| self.challenge_context(around).judges())
    }

    pub(super) fn act_in_challenge(
        &mut self,
        seat: Seat,
        action: Action,
        around: Surroundings,
        draws: &mut Draws,
    ) -> Result<(), Refusal> {
        let (context, unpaused) = (self.challenge_context(around), self.require_unpaused());
        let challenge = self.challenge.as_mut().ok_or(Refusal::NotNow)?;
        let effect = match action {
            Action::StartChallenge => {
                challenge.require_starter(seat, &context)?;
                if challenge.is_ready() {
                    unpaused?;
                }
                challenge.begin(Taker::Player, &context, draws)
            }
            Action::EndChallenge => challenge.end_early(seat, &context)?,
            Action::SwapChallenge => {
                let effect = challenge.swap(seat, &context, draws)?;
                self.swaps.own = self.swaps.own.with(seat);
                effect
            }
            Action::Meddle => {
                let effect = challenge.meddle(seat, &context, draws)?;
                self.swaps.meddled = self.swaps.meddled.with(seat);
                effect
            }
            Action::Vote(passed) => challenge.vote(seat, passed, &context)?,
            Action::Answer(input) => challenge.answer(seat, input, &context)?,
            Action::Trace(from, points) => challenge.extend_trace(seat, from, points, &context)?,
            _ => return Err(Refusal::NotNow),
        };
        self.follow(effect, around, draws);
        Ok(())
    }

    pub(crate) fn answer_alongside(
        &mut self,
        who: Onlooker,
        input: ScreenInput,
        around: Surroundings,
    ) -> Result<(), Refusal> {
        let context = self.challenge_context(around);
        self.challenge.as_mut().ok_or(Refusal::NotNow)?.answer_alongside(who, input, &context)
    }

    pub(super) fn follow(&mut self, effect: Effect, around: Surroundings, draws: &mut Draws) {
        match effect {
            Effect::None => {}
            Effect::RestartClock => self.prompt.clock_mut().reset(around.now),
            Effect::NewPrompt => self.prompt = self.prompt.next(draws, around.now),
            Effect::Verdict(passed) => {
                self.make_move(self.deal.game().turn(), Move::Verdict { passed }, true, around, draws);
            }
        }
    }

    pub(super) fn challenge_context<'a>(&self, around: Surroundings<'a>) -> challenge::Context<'a> {
        let game = self.deal.game();
        challenge::Context {
            challenger: game.turn(),
            level: game.challenge_level(game.turn()),
            seats: game.hands().len() as Seat,
            alive: game.alive(),
            swaps: self.swaps,
            hurried: self.prompt.is_hurried(game.turn()),
            bot_passes: self.deal.is_tutorial().then(|| tutorial::coach_passes(game)),
            seating: around.seating,
            settings: around.settings,
            timing: self.timing(around),
            clock: self.prompt.clock(),
            now: around.now,
        }
    }
}
