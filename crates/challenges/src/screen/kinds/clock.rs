//! Stop the clock: it runs in view for a moment, then in the dark.

use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::{Frame, Puzzle};

const IN_VIEW_MS: u32 = 2_000;
const OVERTIME_MS: u32 = 2_000;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    // Eased twice: a sense of time fails far less quickly than a margin shrinks.
    let margin_ms = level::ease(level::ease(60, level), level) * 10;
    puzzle(rng.random_range(5..=7) * 1_000, margin_ms as u16)
}

pub(super) fn example() -> Puzzle {
    puzzle(3_000, 600)
}

fn puzzle(target_ms: u16, margin_ms: u16) -> Puzzle {
    let question = Scene::Clock { target_ms, margin_ms };
    Puzzle {
        show: vec![Frame { scene: question.clone(), ms: IN_VIEW_MS }],
        question,
        answer: vec![target_ms],
        answer_ms: u32::from(target_ms) + OVERTIME_MS - IN_VIEW_MS,
    }
}
