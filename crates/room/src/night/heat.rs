//! One puzzle, and those who race through it at the same moment.

use fatto_challenges::{Attempt, Language, ScreenInput, ScreenKind, Shown, Solution};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{
    BotLevel, Character, PlayerId, Racer, RacerStatus, Refusal,
    seating::{Bot, Control, Occupant, Seating},
};

/// Long enough to make a race, and most people finish.
const LEVEL: u8 = 1;
/// Bots are shown moving this often. Each change is a message to everyone, and an alarm on Cloudflare.
const BOT_STRIDE_MS: u32 = 1_000;
/// For the last one to see how they did.
const LINGER_MS: u32 = 1_200;

/// How far someone got. Rooms store it, so its fields keep their names.
#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
pub(super) struct Finish {
    pub(super) player: PlayerId,
    pub(super) done: u8,
    pub(super) steps: u8,
    /// When they gave their last value.
    pub(super) ms: u32,
}

struct Runner {
    finish: Finish,
    attempt: Attempt,
    /// When the room heard their last value.
    heard: u32,
}

/// Every `elapsed` is in ms since it started.
pub(super) struct Heat {
    blank: Attempt,
    people: Vec<Runner>,
    /// Settled beforehand.
    bots: Vec<Finish>,
}

impl Finish {
    pub(super) fn has_passed(self) -> bool {
        self.done == self.steps
    }

    pub(super) fn racer(self, is_over: bool) -> Racer {
        let status = match (self.has_passed(), is_over) {
            (true, _) => RacerStatus::Passed,
            (false, true) => RacerStatus::Failed,
            (false, false) => RacerStatus::Racing,
        };
        let Finish { player, done, steps, ms } = self;
        Racer { player, status, done, steps, ms: self.has_passed().then_some(ms), place: None, points: None }
    }

    /// A stronger bot slips less, and takes less of the time.
    pub(super) fn of_bot(player: PlayerId, bot: Bot, blank: &Attempt, rng: &mut impl Rng) -> Finish {
        let (skill, steps) = (skill(bot), blank.shown(0).steps);
        let done = if rng.random_bool(0.55 + 0.4 * skill) { steps } else { rng.random_range(0..steps) };
        let share = (0.8 - 0.4 * skill) * rng.random_range(0.8..1.2) * f64::from(steps.min(done + 1))
            / f64::from(steps);
        let ms = blank.show_ms() + (f64::from(blank.limit_ms() - blank.show_ms()) * share) as u32;
        Finish { player, done, steps, ms }
    }
}

/// From 0 to 1.
fn skill(bot: Bot) -> f64 {
    let rung = Character::ALL.iter().position(|&character| Some(character) == bot.character);
    match (rung, bot.level) {
        (Some(rung), _) => rung as f64 / (Character::ALL.len() - 1) as f64,
        (None, BotLevel::Random) => 0.0,
        (None, BotLevel::Easy) => 0.2,
        (None, BotLevel::Medium) => 0.5,
        (None, BotLevel::Hard) => 1.0,
    }
}

pub(super) fn puzzle(kind: ScreenKind, rng: &mut impl Rng) -> Attempt {
    // No kind of a roadblock has words of its own.
    Attempt::deal(kind, LEVEL, Language::default(), rng)
}

impl Heat {
    pub(super) fn new(kind: ScreenKind, called: &[&Occupant], rng: &mut impl Rng) -> Heat {
        let mut heat = Heat { blank: puzzle(kind, rng), people: Vec::new(), bots: Vec::new() };
        for racer in called {
            match racer.bot() {
                Some(bot) => heat.bots.push(Finish::of_bot(racer.id, bot, &heat.blank, rng)),
                None => {
                    let finish =
                        Finish { player: racer.id, done: 0, steps: heat.blank.shown(0).steps, ms: 0 };
                    heat.people.push(Runner { finish, attempt: heat.blank.clone(), heard: 0 });
                }
            }
        }
        heat
    }

    pub(super) fn limit_ms(&self) -> u32 {
        self.blank.limit_ms()
    }

    /// `claimed_ms` is by the racer's own clock, so that a slow connection costs no place.
    pub(super) fn answer(
        &mut self,
        player: PlayerId,
        input: ScreenInput,
        claimed_ms: Option<u32>,
        elapsed: u32,
    ) -> Result<(), Refusal> {
        let runner =
            self.people.iter_mut().find(|runner| runner.finish.player == player).ok_or(Refusal::NotNow)?;
        runner.attempt.answer(input, elapsed).map_err(|_| Refusal::NotNow)?;
        runner.finish.done += u8::from(runner.attempt.outcome(elapsed) != Some(false));
        runner.finish.ms = Attempt::believed_ms(claimed_ms.unwrap_or(elapsed), elapsed);
        runner.heard = elapsed;
        Ok(())
    }

    /// Once nobody who is there to race is still at it. Bots are waited for only if there is no such person.
    pub(super) fn ends_at(&self, seating: &Seating) -> u32 {
        let is_there = |runner: &&Runner| {
            seating
                .of(runner.finish.player)
                .is_some_and(|who| who.control == Control::Person && who.is_around())
        };
        let deadline = self.blank.deadline();
        let end_of = |runner: &Runner| {
            if runner.attempt.outcome(runner.heard).is_some() { runner.heard } else { deadline }
        };
        let people = self.people.iter().filter(is_there).map(end_of).max();
        let last = people.or_else(|| self.bots.iter().map(|bot| bot.ms).max()).unwrap_or(0);
        deadline.min(last + LINGER_MS)
    }

    /// When the puzzle or a bot next moves by itself.
    pub(super) fn next_change(&self, elapsed: u32) -> Option<u32> {
        let stride = (elapsed / BOT_STRIDE_MS + 1) * BOT_STRIDE_MS;
        let stride = self.bots.iter().any(|bot| bot.ms > elapsed).then_some(stride);
        self.blank.next_change(elapsed).into_iter().chain(stride).min()
    }

    pub(super) fn finishes(&self) -> impl Iterator<Item = Finish> {
        self.people.iter().map(|runner| runner.finish).chain(self.bots.iter().copied())
    }

    pub(super) fn racer(&self, player: PlayerId, elapsed: u32) -> Option<Racer> {
        if let Some(runner) = self.runner(player) {
            return Some(runner.finish.racer(runner.attempt.outcome(elapsed).is_some()));
        }
        let bot = *self.bots.iter().find(|bot| bot.player == player)?;
        let [so_far, in_all] =
            [elapsed.min(bot.ms), bot.ms].map(|ms| ms.saturating_sub(self.blank.show_ms()));
        let done = (u32::from(bot.done) * so_far / in_all.max(1)) as u8;
        Some(Finish { done, ..bot }.racer(elapsed >= bot.ms))
    }

    /// Nobody is shown another's values, which would be the answer.
    pub(super) fn board(&self, viewer: Option<PlayerId>, elapsed: u32) -> (Shown, Option<Solution>) {
        let own = viewer.and_then(|player| self.runner(player)).map(|runner| &runner.attempt);
        let solution = own.filter(|attempt| attempt.outcome(elapsed).is_some()).map(Attempt::solution);
        (own.unwrap_or(&self.blank).shown(elapsed), solution)
    }

    fn runner(&self, player: PlayerId) -> Option<&Runner> {
        self.people.iter().find(|runner| runner.finish.player == player)
    }
}
