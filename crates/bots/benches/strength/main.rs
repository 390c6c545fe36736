//! A bot against rule-of-thumb players that had no part in making it.
//!
//! `cargo bench -p fatto-bots --bench strength -- [BOT] [GAMES] [SEED] [PLAYERS]`

mod counter;
mod raider;

use std::{env, time::Instant};

use fatto_bots::{Bot, Effort, Knowledge, sim::Share};
use fatto_rules::{Event, Game, Move, Phase, Seat, Setup};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

type Rival = fn(&Knowledge, &mut ChaCha8Rng) -> Move;

const RIVALS: [(&str, Rival); 2] = [("raider", raider::choose), ("counter", counter::choose)];
const PASS_CHANCE: f32 = 0.5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = env::args().skip(1).filter(|arg| arg != "--bench");
    let bot: Bot = args.next().map_or(Ok(Bot::Hard), |arg| arg.parse())?;
    let games: u64 = args.next().map_or(Ok(2000), |arg| arg.parse())?;
    let seed: u64 = args.next().map_or(Ok(2026), |arg| arg.parse())?;
    let tables = args.next().map_or(Ok(vec![2, 4]), |arg| arg.parse().map(|players| vec![players]))?;

    for players in tables {
        for (name, rival) in RIVALS {
            let play = |number| play(bot, rival, players, number, seed);
            let (won, times): (Vec<bool>, Vec<Vec<f64>>) = (0..games).into_par_iter().map(play).unzip();
            let wins = Share::of(won.iter().filter(|&&won| won).count() as u64, games);
            let mut times = times.concat();
            times.sort_by(f64::total_cmp);
            let millis = |share: f64| times.get((times.len() as f64 * share) as usize).unwrap_or(&0.0) * 1e3;
            println!(
                "{bot} against {} {name}: {:.1}% ({:.1} to {:.1}); a decision: median {:.1} ms, 99th percentile {:.1} ms",
                players - 1,
                wins.share * 100.0,
                wins.low * 100.0,
                wins.high * 100.0,
                millis(0.5),
                millis(0.99),
            );
        }
    }
    Ok(())
}

/// Whether the bot won, and the seconds that each of its decisions took.
fn play(bot: Bot, rival: Rival, players: usize, number: u64, seed: u64) -> (bool, Vec<f64>) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(number);
    let mut setup = Setup::new(players);
    setup.first = Some(0);
    let mut game = Game::deal(&setup, rng.next_u64().into()).expect("2 to 9 players");
    let bots_seat = (number % players as u64) as Seat;
    let (mut events, mut times) = (Vec::<Event>::new(), Vec::new());
    while let Some(seat) = game.waiting_for().first() {
        let legal = game.legal_moves(seat);
        let choice = if game.phase() == Phase::Challenge {
            Move::Verdict { passed: rng.random_bool(PASS_CHANCE.into()) }
        } else if let [only] = legal[..] {
            only
        } else {
            let seen: Vec<_> = events.iter().map(|event| event.seen_by(Some(seat))).collect();
            let view = game.view(Some(seat));
            let knowledge =
                Knowledge { view: &view, events: &seen, legal: &legal, pass_chances: &[PASS_CHANCE] };
            if seat == bots_seat {
                let start = Instant::now();
                let choice = bot.choose(&knowledge, rng.next_u64(), Effort::FULL);
                times.push(start.elapsed().as_secs_f64());
                choice
            } else {
                rival(&knowledge, &mut rng)
            }
        };
        game.apply(seat, choice, &mut events).expect("a legal move");
    }
    (game.winner() == Some(bots_seat), times)
}
