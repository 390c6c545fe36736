//! Back to the sofa: at each corner of a winding way, turn left or right as the walker sees it.

use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::Puzzle;

const FLOOR: std::ops::Range<i8> = 0..7;

type Tile = (i8, i8);

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(level::load(5, level), rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(3, rng)
}

fn puzzle(corners: u32, rng: &mut impl Rng) -> Puzzle {
    loop {
        if let Some((way, answer)) = wander(corners, rng) {
            return Puzzle::asking(Scene::Sofa { way }, answer, 16_000);
        }
    }
}

/// A way that sets off up the screen, and its turns. None if it walks into a wall or into itself.
fn wander(corners: u32, rng: &mut impl Rng) -> Option<(Vec<Tile>, Vec<u16>)> {
    let mut heading = (0, -1);
    let mut way = vec![(3, 5), (3, 4)];
    let mut trodden = way.clone();
    let mut turns = Vec::new();
    for _ in 0..corners {
        let (x, y) = way[way.len() - 1];
        let (first_choice, length) = (rng.random_range(0..2), rng.random_range(1..=2));
        let (turn, ahead) = [first_choice, 1 - first_choice].into_iter().find_map(|turn| {
            let (dx, dy) = if turn == 0 { (heading.1, -heading.0) } else { (-heading.1, heading.0) };
            let ahead: Vec<Tile> = (1..=length).map(|step| (x + dx * step, y + dy * step)).collect();
            let is_free =
                |&(x, y): &Tile| FLOOR.contains(&x) && FLOOR.contains(&y) && !trodden.contains(&(x, y));
            ahead.iter().all(is_free).then_some((turn, ahead))
        })?;
        heading = (ahead[0].0 - x, ahead[0].1 - y);
        way.extend(ahead.last());
        trodden.extend(ahead);
        turns.push(turn);
    }
    Some((way, turns))
}
