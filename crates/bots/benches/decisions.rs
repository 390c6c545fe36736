//! What a decision costs in a usual game and in one about nine times as long, from all events and with
//! a `Memory`. The time includes building the view and the seat's copy of the events, as a host must.
//!
//! `cargo bench -p fatto-bots --bench decisions`

use std::time::{Duration, Instant};

use fatto_bots::{Bot, Effort, Knowledge, Memory};
use fatto_rules::{Card, Event, Game, MAX_COPIES, Move, Seat, Setup};

const PLAYERS: usize = 4;

fn main() {
    measure(Bot::Medium, 1, 300);
    measure(Bot::Medium, 8, 40);
    measure(Bot::Hard, 1, 3);
    measure(Bot::Hard, 8, 1);
}

fn measure(bot: Bot, boxes: u16, games: u64) {
    let mut setup = Setup::new(PLAYERS);
    for &card in Card::ALL {
        setup.rules.deck[card] = (setup.rules.deck[card] * boxes).min(MAX_COPIES);
    }
    let (mut without, mut with, mut all_events) = (Vec::new(), Vec::new(), 0);
    for number in 0..games {
        let mut game = Game::deal(&setup, number.into()).expect("the deck is within the limits");
        let mut memories = vec![(Memory::new(bot), 0); PLAYERS];
        let mut events = Vec::new();
        while let Some(seat) = game.waiting_for().first() {
            let mut choice = game.legal_moves(seat)[0];
            if game.legal_moves(seat).len() > 1 {
                let (memory, noted) = &mut memories[usize::from(seat)];
                let seed = with.len() as u64;
                choice = timed(&game, seat, &events, &mut Memory::new(bot), seed, &mut without);
                assert_eq!(timed(&game, seat, &events[*noted..], memory, seed, &mut with), choice);
                *noted = events.len();
            }
            game.apply(seat, choice, &mut events).expect("a legal move");
        }
        all_events += events.len() as u64;
    }
    let (events, without, with) = (all_events / games, median(without), median(with));
    println!("{bot}, {events} events a game: median {without:.2?} from all events, {with:.2?} with a memory");
}

fn timed(
    game: &Game,
    seat: Seat,
    news: &[Event],
    memory: &mut Memory,
    seed: u64,
    times: &mut Vec<Duration>,
) -> Move {
    let start = Instant::now();
    let (view, legal) = (game.view(Some(seat)), game.legal_moves(seat));
    let events: Vec<_> = news.iter().map(|event| event.seen_by(Some(seat))).collect();
    let knowledge = Knowledge { view: &view, events: &events, legal: &legal, pass_chances: &[0.5] };
    let choice = memory.choose(&knowledge, seed, Effort::FULL);
    times.push(start.elapsed());
    choice
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
