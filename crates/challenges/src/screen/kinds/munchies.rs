//! The munchies: remember an order, then spot the snack that was not on it. All of it is words.

use std::ops::Range;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::{Frame, Puzzle};

/// The client has a name for each.
const SNACKS: Range<u8> = 0..24;
/// Apart, so that nothing remembered from the example misleads.
const EXAMPLE_SNACKS: Range<u8> = 24..27;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(SNACKS, level::load(5, level), 6, rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(EXAMPLE_SNACKS, 2, 3, rng)
}

fn puzzle(menu: Range<u8>, ordered: u32, delivered: u16, rng: &mut impl Rng) -> Puzzle {
    let mut order: Vec<u8> = menu.collect();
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
