//! Repeat a sequence. Each pad is a frame of its own, so a reload never shows it again.

use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::{Frame, Puzzle};

const PADS: u8 = 4;
const LEAD_IN_MS: u32 = 900;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    let length = level::load(5, level);
    puzzle(length, (7_000 / length).min(750), rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(3, 700, rng)
}

fn puzzle(length: u32, pad_ms: u32, rng: &mut impl Rng) -> Puzzle {
    let dark = Scene::Sequence { lit: None };
    let mut show = vec![Frame { scene: dark.clone(), ms: LEAD_IN_MS }];
    let mut answer = Vec::new();
    let mut pad = rng.random_range(0..PADS);
    for _ in 0..length {
        // The same pad twice in a row would look like one long flash.
        pad = (pad + rng.random_range(1..PADS)) % PADS;
        show.push(Frame { scene: Scene::Sequence { lit: Some(pad) }, ms: pad_ms });
        answer.push(pad.into());
    }
    Puzzle { show, question: dark, answer, answer_ms: 9_000 }
}
