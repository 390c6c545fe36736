//! One player's go at a puzzle: its clock, what is on screen, and the verdict.

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Puzzle, Scene, ScreenKind};
use crate::{Language, TracePoint, level};

/// Half a second for the puzzle to arrive, as much for the answer to return, and a little to draw it.
const GRACE_MS: u32 = 1_200;
/// A bot's attempt is played in fast-forward, so that nobody waits for it.
const BOT_SHOW_MS: u32 = 2_000;
const BOT_ANSWER_MS: u32 = 1_800;

/// One value of an answer: a button's number, a typed number or, for a clock, a time in ms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ScreenInput {
    /// How many values came before it, so that one sent twice counts once.
    pub step: u8,
    pub value: u16,
}

/// Why an input was not taken. The attempt is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    #[error("the attempt is over")]
    Over,
    #[error("the question has not been asked yet")]
    TooEarly,
    #[error("that is not the step being answered")]
    WrongStep,
    #[error("this kind is answered with a trace")]
    NeedsTrace,
}

/// What is on screen at one moment, for the player and for those who watch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Shown {
    pub scene: Scene,
    /// The number of the frame to watch, or null once the question is asked.
    pub frame: Option<u8>,
    /// How long that frame lasts.
    pub frame_ms: u32,
    /// The values given so far, and how many the answer has.
    pub entries: Vec<u16>,
    pub steps: u8,
    /// At the last level a solved puzzle brings another. This counts those solved.
    pub round: u8,
    pub elapsed_ms: u32,
    pub limit_ms: u32,
}

/// The right answer beside the one given, to show once the attempt is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Solution {
    pub scene: Scene,
    pub answer: Vec<u16>,
    pub entries: Vec<u16>,
    /// Whether the last entry was wrong. If not, and the attempt failed, time ran out.
    pub mistake: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    at: u32,
    value: u16,
}

/// An on-screen challenge under way. Every `elapsed` is in ms since it started.
///
/// One wrong value fails it. Rooms store it, so its fields keep their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    kind: ScreenKind,
    level: u8,
    language: Language,
    limit_ms: u32,
    puzzle: Puzzle,
    /// A bot's entries are all here from the start, each with its time.
    entries: Vec<Entry>,
    round: u8,
    round_start: u32,
    next_round_seed: u64,
}

impl Attempt {
    /// A fresh puzzle for a person.
    pub fn deal(kind: ScreenKind, level: u8, language: Language, rng: &mut impl Rng) -> Self {
        let puzzle = kind.generate(level, language, rng);
        Self {
            kind,
            level,
            language,
            limit_ms: puzzle.show_ms() + puzzle.answer_ms,
            puzzle,
            entries: Vec::new(),
            round: 0,
            round_start: 0,
            next_round_seed: rng.random(),
        }
    }

    /// An attempt that plays itself in under four seconds. At the last level it fails whatever `passes` says.
    pub fn by_bot(kind: ScreenKind, level: u8, language: Language, passes: bool, rng: &mut impl Rng) -> Self {
        let mut attempt = Self::deal(kind, level, language, rng);
        let puzzle = &mut attempt.puzzle;
        let full_show_ms = puzzle.show_ms().max(BOT_SHOW_MS);
        for frame in &mut puzzle.show {
            frame.ms = frame.ms * BOT_SHOW_MS / full_show_ms;
        }

        let mut values = puzzle.answer.clone();
        if !passes || level >= level::LAST {
            let slip = rng.random_range(values.len() / 2..values.len());
            values.truncate(slip + 1);
            values[slip] = puzzle.question.near_miss(values[slip]);
        } else if let Some(margin) = puzzle.question.margin_ms() {
            values[0] += rng.random_range(0..=margin);
        }
        let (start, count) = (puzzle.show_ms(), values.len() as u32);
        attempt.entries = (1..)
            .zip(values)
            .map(|(nth, value)| Entry { at: start + BOT_ANSWER_MS * nth / count, value })
            .collect();
        attempt
    }

    /// The same puzzle with no value given. None at the last level, which has no end, or for the hands,
    /// which are there to be watched.
    pub fn for_others(&self) -> Option<Self> {
        (self.level < level::LAST && !self.kind.is_for_hands())
            .then(|| Self { entries: Vec::new(), ..self.clone() })
    }

    pub fn kind(&self) -> ScreenKind {
        self.kind
    }

    /// The time limit that players see. Answers are taken a little longer, for the network's sake.
    pub fn limit_ms(&self) -> u32 {
        self.limit_ms
    }

    /// When the last answer is taken.
    pub fn deadline(&self) -> u32 {
        self.limit_ms + GRACE_MS
    }

    /// How much of the limit is for watching, before the question is asked.
    pub fn show_ms(&self) -> u32 {
        self.puzzle.show_ms()
    }

    /// The player's device times a tap, and is believed as far as delay can explain.
    pub fn believed_ms(claimed: u32, elapsed: u32) -> u32 {
        claimed.clamp(elapsed.saturating_sub(GRACE_MS), elapsed)
    }

    /// What is on screen now, and nothing that was or will be.
    pub fn shown(&self, elapsed: u32) -> Shown {
        let frame = self.puzzle.frame_at(self.in_round(elapsed));
        Shown {
            scene: frame.map_or(&self.puzzle.question, |(_, frame, _)| &frame.scene).clone(),
            frame: frame.map(|(number, ..)| number as u8),
            frame_ms: frame.map_or(0, |(_, frame, _)| frame.ms),
            entries: self.entries_by(elapsed).iter().map(|entry| entry.value).collect(),
            steps: self.puzzle.answer.len() as u8,
            round: self.round,
            elapsed_ms: elapsed.min(self.limit_ms),
            limit_ms: self.limit_ms,
        }
    }

    /// Takes the next value. A wrong one is taken too, and ends the attempt.
    pub fn answer(&mut self, input: ScreenInput, elapsed: u32) -> Result<(), InputError> {
        if self.kind.is_for_hands() {
            return Err(InputError::NeedsTrace);
        }
        if self.is_settled(elapsed) {
            return Err(InputError::Over);
        }
        let in_round = self.in_round(elapsed);
        if in_round < self.puzzle.show_ms() {
            return Err(InputError::TooEarly);
        }
        if usize::from(input.step) != self.entries.len() {
            return Err(InputError::WrongStep);
        }
        let value = match self.puzzle.question.margin_ms() {
            Some(_) => Self::believed_ms(input.value.into(), in_round) as u16,
            None => input.value,
        };
        self.entries.push(Entry { at: elapsed, value });
        if self.level >= level::LAST && self.verdict_of(&self.entries) == Some(true) {
            self.start_next_round(elapsed);
        }
        Ok(())
    }

    /// Judges all that has come of a trace. However fast that came, the verdict waits for its own moment.
    pub fn follow(&mut self, trace: &[TracePoint], elapsed: u32) {
        if let Some(ending) = self.puzzle.question.judge(trace) {
            self.settle(ending.passed, elapsed.max(ending.ms));
        }
    }

    /// Gives a kind for the hands its verdict. No hand passes the last level.
    pub(super) fn settle(&mut self, passed: bool, at: u32) {
        if !self.is_settled(at) {
            self.entries.push(Entry { at, value: (passed && self.level < level::LAST).into() });
        }
    }

    /// Whether it was passed, once that is settled.
    pub fn outcome(&self, elapsed: u32) -> Option<bool> {
        self.verdict_of(self.entries_by(elapsed)).or((elapsed >= self.deadline()).then_some(false))
    }

    /// The next `elapsed` at which the screen or the outcome changes by itself. None once it is over.
    pub fn next_change(&self, elapsed: u32) -> Option<u32> {
        if self.outcome(elapsed).is_some() {
            return None;
        }
        let frame_end = self.puzzle.frame_at(self.in_round(elapsed)).map(|(.., end)| self.round_start + end);
        let bot_entry = self.entries.iter().map(|entry| entry.at).find(|&at| at > elapsed);
        [frame_end, bot_entry, Some(self.deadline())].into_iter().flatten().min()
    }

    /// The right answer. To be sent only once there is an outcome.
    pub fn solution(&self) -> Solution {
        Solution {
            scene: self.puzzle.question.clone(),
            answer: self.puzzle.answer.clone(),
            entries: self.entries.iter().map(|entry| entry.value).collect(),
            mistake: self.verdict_of(&self.entries) == Some(false),
        }
    }

    /// However hard a puzzle is, a script or a lucky guess could solve it. So the last level has no end.
    fn start_next_round(&mut self, elapsed: u32) {
        let mut rng = ChaCha8Rng::seed_from_u64(self.next_round_seed);
        self.puzzle = self.kind.generate(self.level, self.language, &mut rng);
        self.next_round_seed = rng.random();
        self.entries.clear();
        self.round = self.round.saturating_add(1);
        self.round_start = elapsed;
    }

    fn is_settled(&self, elapsed: u32) -> bool {
        self.outcome(elapsed).is_some() || self.verdict_of(&self.entries).is_some()
    }

    fn in_round(&self, elapsed: u32) -> u32 {
        elapsed.saturating_sub(self.round_start)
    }

    fn entries_by(&self, elapsed: u32) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.at <= elapsed)]
    }

    fn verdict_of(&self, entries: &[Entry]) -> Option<bool> {
        let right = self.puzzle.is_right(entries.len().checked_sub(1)?, entries.last()?.value);
        (!right || entries.len() == self.puzzle.answer.len()).then_some(right)
    }
}
