//! The munchies: remember an order, then spot the snack that was not on it. All of it is words.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::{Frame, Puzzle};

/// As many as the client has names for.
const SNACKS: u8 = 24;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(level::load(5, level), 6, rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(2, 3, rng)
}

fn puzzle(ordered: u32, delivered: u16, rng: &mut impl Rng) -> Puzzle {
    let mut order: Vec<u8> = (0..SNACKS).collect();
    order.shuffle(rng);
    let stray = order[ordered as usize];
    order.truncate(ordered as usize);

    let mut bag = order.clone();
    bag.shuffle(rng);
    bag.truncate(usize::from(delivered) - 1);
    let place = rng.random_range(0..delivered);
    bag.insert(place.into(), stray);

    // Time for a screen reader to say each snack.
    let reading_ms = (2_500 + 500 * ordered).min(9_000);
    Puzzle {
        show: vec![Frame { scene: Scene::Munchies { snacks: order }, ms: reading_ms }],
        question: Scene::Munchies { snacks: bag },
        answer: vec![place],
        answer_ms: 11_000,
    }
}
