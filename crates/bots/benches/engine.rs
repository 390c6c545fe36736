//! Moves a second of four `random` bots on one thread, deals included.
//!
//! `cargo bench -p fatto-bots --bench engine`

use std::time::Instant;

use fatto_bots::{Bot, sim::Match};

const GAMES: u64 = 100_000;
const RUNS: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let series = Match::new(vec![Bot::Random; 4], GAMES);
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let moves = series.play(|_| {})?.moves as f64;
        runs.push((start.elapsed().as_secs_f64(), moves));
    }
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (seconds, moves) = runs[RUNS / 2];
    let (moves_a_second, games_a_second) = (moves / seconds, GAMES as f64 / seconds);
    println!("median of {RUNS}: {:.1} M moves/s, {games_a_second:.0} games/s", moves_a_second / 1e6);
    Ok(())
}
