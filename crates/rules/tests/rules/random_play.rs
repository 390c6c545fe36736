//! Seeded random games over every player count, mode, direction and house rule.

use fatto_rules::{ChallengeCard, Direction, Event, Game, Mode, Move, Seat, Setup};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

pub(crate) struct Step<'a> {
    pub(crate) before: &'a Game,
    pub(crate) seat: Seat,
    pub(crate) choice: Move,
    pub(crate) events: &'a [Event],
    pub(crate) after: &'a Game,
    pub(crate) is_first: bool,
}

fn setups() -> Vec<Setup> {
    let mut setups = Vec::new();
    for players in 2..=9 {
        for mode in [Mode::Standard, Mode::ChallengesOnly, Mode::CartineOnly] {
            for flags in 0..8 {
                let mut setup = Setup::new(players);
                setup.rules.mode = mode;
                setup.rules.stop_cancels_cartina = flags & 1 == 0;
                setup.rules.bastarda_stacks = flags & 2 != 0;
                setup.rules.direction = [Direction::Clockwise, Direction::Counterclockwise][flags / 4];
                setup.rules.quick_deck = setups.len() % 5 == 4;
                setup.rules.cards_per_fatto = [0, 3, u8::MAX][setups.len() % 3];
                setup.rules.first_level = flags as u8 % 3;
                setup.challenges =
                    (0..4).map(|id| ChallengeCard { id, min_players: 2 + id as u8 % 2 }).collect();
                if flags % 3 == players % 3 {
                    let mut round = setup.clone();
                    round.rules.first_out_loses = true;
                    setups.push(round);
                }
                setups.push(setup);
            }
        }
    }
    setups
}

pub(crate) fn for_each_step(seed: u64, mut check: impl FnMut(&Step, &mut ChaCha8Rng)) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    for setup in setups() {
        let mut game = Game::deal(&setup, rng.random::<u64>().into()).unwrap();
        let mut moves_made = 0;
        while !game.is_over() {
            let waiting: Vec<Seat> = game.waiting_for().iter().collect();
            let seat = *waiting.choose(&mut rng).expect("an unfinished game waits for someone");
            let choice = *game.legal_moves(seat).choose(&mut rng).expect("whoever is waited for has a move");
            let (before, mut events) = (game.clone(), Vec::new());
            game.apply(seat, choice, &mut events).unwrap();
            let is_first = moves_made == 0;
            check(&Step { before: &before, seat, choice, events: &events, after: &game, is_first }, &mut rng);
            moves_made += 1;
            assert!(moves_made < 5_000, "{setup:?} does not end");
        }
        assert_eq!(game.alive().len(), if setup.rules.first_out_loses { setup.players - 1 } else { 1 });
        assert!(game.waiting_for().is_empty());
    }
}
