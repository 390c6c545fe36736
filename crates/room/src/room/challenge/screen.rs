//! An on-screen challenge, which the room judges.

use fatto_challenges::{Attempt, Language, ScreenInput, ScreenKind, level};
use fatto_rules::Seat;
use rand::RngExt;

use super::{Room, Task, Verdict};
use crate::Refusal;

impl Room {
    /// None for a table challenge.
    pub(super) fn deal_attempt(&mut self) -> Option<Attempt> {
        let language = self.member(self.challenger()).prefs.language;
        Some(Attempt::deal(self.screen_kind()?, self.level(), language, &mut self.rng))
    }

    pub(super) fn begin_bot_attempt(&mut self) {
        if self.screen_kind().is_none() {
            let task = self.screen_task(None);
            self.replace_task(task);
        }
        let (kind, level) = (self.screen_kind().unwrap_or(ScreenKind::ALWAYS), self.level());
        let host = self.host().and_then(|host| self.place_of(host));
        let language = host.map_or(Language::default(), |place| self.saved.members[place].prefs.language);
        // The guided hand ends with the coach's failure.
        let passes = self.rng.random_bool(level::bot_pass_chance(level)) && !self.saved.tutorial;
        let attempt = Attempt::by_bot(kind, level, language, passes, &mut self.rng);
        self.begin_run(Some(attempt), true);
    }

    /// Taken during a pause too, since the clock runs on.
    pub(in crate::room) fn answer(&mut self, seat: Seat, step: u8, value: u16) -> Result<(), Refusal> {
        let is_challenger = seat == self.challenger();
        let run =
            self.prompt.run.as_mut().filter(|run| is_challenger && !run.by_bot).ok_or(Refusal::NotNow)?;
        let elapsed = run.elapsed(self.now);
        let attempt = run.attempt.as_mut().ok_or(Refusal::NotNow)?;
        attempt.answer(ScreenInput { step, value }, elapsed).map_err(|_| Refusal::NotNow)?;
        self.move_attempt_on();
        Ok(())
    }

    pub(super) fn move_attempt_on(&mut self) {
        let is_skipping = self.is_skipping();
        let Some(run) = &mut self.prompt.run else { return };
        run.told_ms = if is_skipping { u32::MAX } else { run.elapsed(self.now) };
        self.outbox.tell_all = true;
        if let Some(attempt) = &run.attempt
            && let Some(passed) = attempt.outcome(run.told_ms)
        {
            let verdict = Verdict { passed, by_bot: run.by_bot, solution: Some(attempt.solution()) };
            self.conclude(verdict);
        }
    }

    fn screen_kind(&self) -> Option<ScreenKind> {
        let &Task::Screen { kind, .. } = self.task()? else { return None };
        Some(kind)
    }
}
