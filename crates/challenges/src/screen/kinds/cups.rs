//! Follow the cup. Each swap is a frame of its own, so no single message tells where the ball is.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::{Frame, Puzzle};

const REVEAL_MS: u32 = 1_600;
const COVER_MS: u32 = 500;
const SHUFFLE_MS: u32 = 5_600;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    let swaps = level::load(9, level);
    puzzle(level::pick([3, 4, 4, 5, 5, 5], level), swaps, SHUFFLE_MS / swaps, rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(3, 2, 700, rng)
}

fn puzzle(cups: u8, swaps: u32, swap_ms: u32, rng: &mut impl Rng) -> Puzzle {
    let still = Scene::Cups { cups, ball: None, swap: None };
    let mut ball = rng.random_range(0..cups);
    let mut show = vec![
        Frame { scene: Scene::Cups { cups, ball: Some(ball), swap: None }, ms: REVEAL_MS },
        Frame { scene: still.clone(), ms: COVER_MS },
    ];
    let mut last_pair = (0, 0);
    for _ in 0..swaps {
        // Shown without motion, the same swap twice would look like one.
        let pairs = (0..cups).flat_map(|one| (0..one).map(move |other| (one, other)));
        let (one, other) = pairs.filter(|&pair| pair != last_pair).choose(rng).expect("there are three cups");
        last_pair = (one, other);
        if ball == one {
            ball = other;
        } else if ball == other {
            ball = one;
        }
        show.push(Frame { scene: Scene::Cups { cups, ball: None, swap: Some((one, other)) }, ms: swap_ms });
    }
    Puzzle { show, question: still, answer: vec![ball.into()], answer_ms: 6_000 }
}
