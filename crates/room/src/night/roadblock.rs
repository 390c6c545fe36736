//! Posto di blocco! Everyone takes one test at once, or by turns where they share a phone.

use std::cmp::Reverse;

use fatto_challenges::{Language, Puzzle, ScreenInput, ScreenKind};
use serde::{Deserialize, Serialize};

use super::heat::{Finish, Heat};
use crate::{
    Millis, PlayerId, Racer, RacerStatus, Refusal, RoadblockStage, RoadblockView, Timer,
    draws::Draws,
    limits::{COUNTDOWN_MS, ROADBLOCK_POINTS},
    play::Surroundings,
    seating::{Occupant, Seating},
    timing::with_hand_over,
};

/// The television takes most of it to show the exit.
const SIREN_MS: u32 = 5_500;
const BRIEFING_MS: u32 = 7_000;
const RESULT_MS: u32 = 6_000;

/// Kinds of many steps, which make a race.
const RACES: [ScreenKind; 5] =
    [ScreenKind::Ink, ScreenKind::Sofa, ScreenKind::Count, ScreenKind::Sums, ScreenKind::Sequence];
/// For a table that none of those suits.
const QUESTIONS: [ScreenKind; 5] =
    [ScreenKind::Cups, ScreenKind::Odd, ScreenKind::Higher, ScreenKind::Munchies, ScreenKind::Weekday];

/// What a roadblock is, and the heats that have been run. Rooms store it, so its fields keep their names.
#[derive(Clone, Hash, Serialize, Deserialize)]
pub(crate) struct Test {
    pub(super) kind: ScreenKind,
    pub(super) is_double: bool,
    pub(super) is_timed: bool,
    /// Those who were in the room when the round ended.
    pub(super) entrants: Vec<PlayerId>,
    /// Those of them who shared a phone then. They keep their turn, whoever leaves.
    pub(super) sharers: Vec<PlayerId>,
    pub(super) finishes: Vec<Finish>,
}

enum Stage {
    Siren,
    /// With those who have said that they hold their shared phone, and when the last of them did.
    Ready {
        example: Puzzle,
        holding: Vec<PlayerId>,
        held_at: u32,
    },
    /// With the `elapsed` that everyone has been told of.
    Racing(Heat, u32),
    Result(Vec<Racer>),
}

pub(crate) struct Roadblock {
    test: Test,
    stage: Stage,
    since: Millis,
    /// While nobody is connected, only a race runs on.
    is_watched: bool,
    /// Counts what everyone must be told of.
    edition: u32,
}

impl Test {
    pub(super) fn new(is_double: bool, around: Surroundings, draws: &mut Draws) -> Test {
        let people = || around.seating.all().iter().filter(|who| who.is_staying_person());
        let suits = |kind: ScreenKind| {
            people().all(|who| kind.suits(who.prefs.without))
                && !around.settings.options().challenges.left_out.contains(&kind)
        };
        let kinds = if RACES.into_iter().any(suits) { RACES } else { QUESTIONS };
        Test {
            kind: draws.screen_kind(|kind| kinds.contains(&kind) && suits(kind), true),
            is_double,
            is_timed: people().all(|who| !who.prefs.without.speed && !who.prefs.without.sight),
            entrants: around.seating.all().iter().map(|who| who.id).collect(),
            sharers: people().filter(|who| who.shares_phone()).map(|who| who.id).collect(),
            finishes: Vec::new(),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        RACES.contains(&self.kind) || QUESTIONS.contains(&self.kind)
    }

    /// Those who passed, by time, and then the others by how far they got.
    pub(super) fn order(&self) -> Vec<Racer> {
        let merit = |finish: &Finish| {
            let ms = if self.is_timed && finish.has_passed() { finish.ms } else { 0 };
            (!finish.has_passed(), Reverse(finish.done), ms)
        };
        let mut finishes = self.finishes.clone();
        finishes.sort_by_key(merit);
        let placed = |finish: &Finish| {
            let ahead = finishes.partition_point(|other| merit(other) < merit(finish));
            let prize = ROADBLOCK_POINTS.get(ahead).copied().filter(|_| finish.done > 0).unwrap_or(0);
            let points = if self.is_double { 2 * prize } else { prize };
            Racer { place: Some((ahead + 1) as u8), points: Some(points), ..finish.racer(true) }
        };
        finishes.iter().map(placed).collect()
    }

    fn finish_of(&self, player: PlayerId) -> Option<Finish> {
        self.finishes.iter().copied().find(|finish| finish.player == player)
    }

    fn takes_turns(&self, who: &Occupant) -> bool {
        who.shares_phone() || self.sharers.contains(&who.id)
    }

    /// Who has yet to race, by seat. Only people at a shared phone get a heat after the first.
    fn to_race<'a>(&self, seating: &'a Seating) -> impl Iterator<Item = &'a Occupant> {
        seating.all().iter().filter(|who| {
            let has_heat = self.finishes.is_empty() || self.takes_turns(who);
            let is_there = has_heat && !who.is_gone && (who.bot().is_some() || who.is_around());
            is_there && self.entrants.contains(&who.id) && self.finish_of(who.id).is_none()
        })
    }

    /// The next heat: one from each phone.
    fn called<'a>(&self, seating: &'a Seating) -> Vec<&'a Occupant> {
        let mut called: Vec<&Occupant> = Vec::new();
        for who in self.to_race(seating) {
            if !who.shares_phone() || called.iter().all(|other| other.phone != who.phone) {
                called.push(who);
            }
        }
        called
    }
}

impl Roadblock {
    pub(super) fn new(test: Test, now: Millis) -> Roadblock {
        Roadblock { test, stage: Stage::Siren, since: now, is_watched: false, edition: 0 }
    }

    /// None once its points have been given.
    pub(crate) fn test(&self) -> Option<&Test> {
        (!matches!(self.stage, Stage::Result(_))).then_some(&self.test)
    }

    pub(crate) fn edition(&self) -> u32 {
        self.edition
    }

    pub(super) fn settle(&mut self, is_watched: bool, now: Millis) {
        if is_watched && !self.is_watched && !matches!(self.stage, Stage::Racing(..)) {
            self.since = now;
        }
        self.is_watched = is_watched;
    }

    /// The next racer on a shared phone has it in hand.
    pub(crate) fn note_ready(
        &mut self,
        player: PlayerId,
        seating: &Seating,
        now: Millis,
    ) -> Result<(), Refusal> {
        let (is_called, elapsed) =
            (self.test.called(seating).iter().any(|who| who.id == player), self.elapsed(now));
        match &mut self.stage {
            Stage::Ready { holding, .. } if holding.contains(&player) => {}
            Stage::Ready { holding, held_at, .. } if is_called => {
                holding.push(player);
                *held_at = elapsed;
                self.edition += 1;
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(crate) fn answer(
        &mut self,
        player: PlayerId,
        input: ScreenInput,
        claimed_ms: Option<u32>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let elapsed = self.elapsed(now);
        let Stage::Racing(heat, _) = &mut self.stage else { return Err(Refusal::NotNow) };
        heat.answer(player, input, claimed_ms, elapsed)?;
        self.edition += 1;
        Ok(())
    }

    pub(crate) fn next_due(&self, seating: &Seating) -> Option<Millis> {
        let elapsed = match &self.stage {
            Stage::Racing(heat, told) => {
                heat.ends_at(seating).min(heat.next_change(*told).unwrap_or(u32::MAX))
            }
            _ if !self.is_watched => return None,
            _ => self.total_ms(seating),
        };
        Some(self.since + Millis::from(elapsed))
    }

    /// Gives the order, at the step that settles it.
    pub(super) fn advance(&mut self, around: Surroundings, draws: &mut Draws) -> Option<&[Racer]> {
        let (seating, elapsed) = (around.seating, self.elapsed(around.now));
        self.edition += 1;
        match &mut self.stage {
            Stage::Racing(heat, told) if elapsed < heat.ends_at(seating) => {
                *told = elapsed;
                return None;
            }
            Stage::Racing(heat, _) => self.test.finishes.extend(heat.finishes()),
            _ => {}
        }
        let (called, kind) = (self.test.called(seating), self.test.kind);
        self.since = around.now;
        self.stage = match self.stage {
            Stage::Ready { .. } | Stage::Racing(..) if called.is_empty() => Stage::Result(self.test.order()),
            Stage::Ready { .. } => Stage::Racing(Heat::new(kind, &called, draws.rng()), 0),
            _ => Stage::Ready {
                example: kind.example(Language::default(), draws.rng()),
                holding: Vec::new(),
                held_at: 0,
            },
        };
        if let Stage::Result(order) = &self.stage { Some(order) } else { None }
    }

    pub(crate) fn timer(&self, seating: &Seating, now: Millis) -> Timer {
        Timer::after(now - self.since, self.total_ms(seating))
    }

    pub(crate) fn view(&self, viewer: Option<PlayerId>, seating: &Seating, now: Millis) -> RoadblockView {
        let (Test { kind, is_double, is_timed, .. }, elapsed) = (&self.test, self.elapsed(now));
        let (stage, example, board) = match &self.stage {
            Stage::Siren => (RoadblockStage::Siren, None, None),
            Stage::Ready { example, .. } => (RoadblockStage::Ready, Some(example.clone()), None),
            Stage::Racing(heat, _) => (RoadblockStage::Racing, None, Some(heat.board(viewer, elapsed))),
            Stage::Result(_) => (RoadblockStage::Result, None, None),
        };
        let (shown, solution) = board.unzip();
        let racers = match &self.stage {
            Stage::Result(order) => order.clone(),
            _ => seating.all().iter().filter_map(|who| self.racer(who.id, seating, elapsed)).collect(),
        };
        let solution = solution.flatten();
        RoadblockView {
            stage,
            kind: *kind,
            double: *is_double,
            timed: *is_timed,
            example,
            shown,
            solution,
            racers,
        }
    }

    fn racer(&self, player: PlayerId, seating: &Seating, elapsed: u32) -> Option<Racer> {
        let in_heat =
            if let Stage::Racing(heat, _) = &self.stage { heat.racer(player, elapsed) } else { None };
        in_heat.or(self.test.finish_of(player).map(|finish| finish.racer(true))).or_else(|| {
            let who = self.test.to_race(seating).find(|who| who.id == player)?;
            let status = match &self.stage {
                Stage::Racing(..) => self.test.takes_turns(who).then_some(RacerStatus::Waiting)?,
                Stage::Ready { holding, .. } if holding.contains(&player) => RacerStatus::Ready,
                _ if self.test.called(seating).iter().any(|who| who.id == player) => RacerStatus::Called,
                _ => RacerStatus::Waiting,
            };
            Some(Racer { player, status, done: 0, steps: 0, ms: None, place: None, points: None })
        })
    }

    fn total_ms(&self, seating: &Seating) -> u32 {
        match &self.stage {
            Stage::Siren => SIREN_MS,
            Stage::Ready { holding, held_at, .. } => {
                let longest = with_hand_over(BRIEFING_MS, true);
                let needs = |who: &Occupant| match who.shares_phone() {
                    false => BRIEFING_MS,
                    true if holding.contains(&who.id) => longest.min(held_at.saturating_add(COUNTDOWN_MS)),
                    true => longest,
                };
                let people = self.test.called(seating).into_iter().filter(|who| who.bot().is_none());
                people.map(needs).max().unwrap_or(BRIEFING_MS)
            }
            Stage::Racing(heat, _) => heat.limit_ms(),
            Stage::Result(_) => RESULT_MS,
        }
    }

    fn elapsed(&self, now: Millis) -> u32 {
        (now - self.since).try_into().unwrap_or(u32::MAX)
    }
}
