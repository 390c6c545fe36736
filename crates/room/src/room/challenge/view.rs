//! What each viewer is shown of a challenge.

use fatto_challenges::{Language, Localized};
use fatto_rules::Seat;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Challenge, Room, Task, table::COUNTDOWN_MS};
use crate::{ChallengeTask, ChallengeView, Millis, PlayerId, Stage, Timer};

impl Room {
    pub(in crate::room) fn challenge_view(
        &self,
        player: Option<PlayerId>,
        viewer: Option<Seat>,
    ) -> Option<ChallengeView> {
        let challenge = self.saved.challenge.as_ref()?;
        let (stage, run, verdict) =
            (self.stage(challenge), self.prompt.run.as_ref(), challenge.verdict.as_ref());
        let task = match &challenge.task {
            Task::Table { partners, ballot, .. } => {
                let card = self.table_card()?;
                let is_judge = viewer.is_some_and(|seat| self.require_judge(seat).is_ok());
                let written =
                    |text: &Localized| (!text.get(Language::default()).is_empty()).then(|| text.clone());
                ChallengeTask::Table {
                    title: written(&card.title),
                    text: card.text.clone(),
                    pass: written(&card.pass),
                    answer: card.answer.clone().filter(|_| is_judge),
                    secret: card.secret.clone().filter(|_| viewer == Some(self.challenger())),
                    seconds: (self.table_ms() / 1000) as u16,
                    min_players: card.min_players,
                    physical: card.physical,
                    partners: partners.clone(),
                    judges: self.judges().collect(),
                    voted: ballot.iter().flat_map(|ballot| &ballot.votes).map(|&(seat, _)| seat).collect(),
                    reminded: ballot.as_ref().is_some_and(|ballot| ballot.reminded),
                    tally: verdict.and(ballot.as_ref()).map(|ballot| ballot.tally(|_| true)),
                }
            }
            &Task::Screen { kind, stand_in, example_seed } => {
                let reader = player.and_then(|id| self.place_of(id)).unwrap_or(self.challenger().into());
                let language = self.saved.members[reader].prefs.language;
                let example = || kind.example(language, &mut ChaCha8Rng::seed_from_u64(example_seed));
                ChallengeTask::Screen {
                    kind,
                    stand_in,
                    example: (stage == Stage::Ready).then(example),
                    shown: run.and_then(|run| Some(run.attempt.as_ref()?.shown(run.elapsed(self.now)))),
                    solution: verdict.and_then(|verdict| verdict.solution.clone()),
                }
            }
        };
        Some(ChallengeView {
            seat: self.challenger(),
            level: self.level(),
            stage,
            passed: verdict.map(|verdict| verdict.passed),
            by_bot: run.is_some_and(|run| run.by_bot) || verdict.is_some_and(|verdict| verdict.by_bot),
            task,
        })
    }

    fn stage(&self, challenge: &Challenge) -> Stage {
        match &self.prompt.run {
            _ if challenge.verdict.is_some() => Stage::Result,
            Some(run) if run.attempt.is_none() && run.elapsed(self.now) < COUNTDOWN_MS => Stage::Countdown,
            Some(_) => Stage::Running,
            None if self.is_ready() => Stage::Ready,
            None => Stage::Voting,
        }
    }

    pub(in crate::room) fn challenge_timer(&self) -> Option<Timer> {
        let run = self.prompt.run.as_ref();
        let elapsed = Millis::from(run.map_or(0, |run| run.elapsed(self.now)));
        match (self.stage(self.saved.challenge.as_ref()?), run.and_then(|run| run.attempt.as_ref())) {
            (Stage::Ready, _) => Some(self.prompt_timer(self.prompt_ms()?)),
            (Stage::Countdown, _) => Some(Timer::after(elapsed, COUNTDOWN_MS)),
            (Stage::Running, Some(attempt)) => Some(Timer::after(elapsed, attempt.limit_ms())),
            (Stage::Running, None) => {
                Some(Timer::after(elapsed - Millis::from(COUNTDOWN_MS), self.table_ms()))
            }
            (Stage::Voting, _) => Some(self.prompt_timer(self.voting_ms())),
            (Stage::Result, _) => None,
        }
    }
}
