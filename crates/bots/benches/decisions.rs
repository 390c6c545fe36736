//! What a decision costs in a usual game and in a far longer one, with a `Memory` and without.
//! The time includes building the view and the seat's copy of the events, as a host must.
//!
//! `cargo bench -p fatto-bots --bench decisions`

use std::time::{Duration, Instant};

use fatto_bots::{Bot, Effort, Knowledge, Memory};
use fatto_rules::{Card, Event, Game, Seat, SeenEvent, Setup};

const PLAYERS: usize = 4;
const RUNS: usize = 5;

#[derive(Default)]
struct Cost {
    events: usize,
    decisions: u32,
    time: Duration,
}

fn main() {
    for (bot, games) in [(Bot::Medium, 200), (Bot::Hard, 2)] {
        for boxes in [1, 8] {
            let mut runs: Vec<[Cost; 2]> = (0..RUNS)
                .map(|_| [false, true].map(|remembers| measure(bot, boxes, games, remembers)))
                .collect();
            let [without, with] = [0, 1].map(|way| {
                runs.sort_by_key(|run| run[way].time);
                let median = &runs[RUNS / 2][way];
                median.time / median.decisions
            });
            let events = runs[0][0].events as u64 / games;
            println!(
                "{bot}, {events} events a game: {without:.1?} from all events, {with:.1?} with a memory"
            );
        }
    }
}

fn measure(bot: Bot, boxes: u16, games: u64, remembers: bool) -> Cost {
    let mut setup = Setup::new(PLAYERS);
    Card::ALL.iter().for_each(|&card| setup.rules.deck[card] = (setup.rules.deck[card] * boxes).min(50));
    let mut cost = Cost::default();
    for seed in 0..games {
        let mut game = Game::deal(&setup, seed.into()).expect("the deck is within the limits");
        let mut memories = vec![(Memory::new(bot), 0); PLAYERS];
        let mut events = Vec::new();
        while let Some(seat) = game.waiting_for().first() {
            let legal = game.legal_moves(seat);
            let mut choice = legal[0];
            if legal.len() > 1 {
                let (memory, noted) = &mut memories[usize::from(seat)];
                let start = Instant::now();
                if !remembers {
                    (*memory, *noted) = (Memory::new(bot), 0);
                }
                let (view, news) = (game.view(Some(seat)), seen_by(seat, &events[*noted..]));
                let knowledge = Knowledge { view: &view, events: &news, legal: &legal, pass_chances: &[0.5] };
                choice = memory.choose(&knowledge, cost.decisions.into(), Effort::FULL);
                *noted = events.len();
                cost.time += start.elapsed();
                cost.decisions += 1;
            }
            game.apply(seat, choice, &mut events).expect("a legal move");
        }
        cost.events += events.len();
    }
    cost
}

fn seen_by(seat: Seat, events: &[Event]) -> Vec<SeenEvent> {
    events.iter().map(|event| event.seen_by(Some(seat))).collect()
}
