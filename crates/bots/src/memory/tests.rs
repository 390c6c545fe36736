use fatto_rules::{Card, Card::Fatto, Direction, Event, Game, Mode, Position, Seat, Setup};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

use super::*;

fn seen_by(seat: Seat, events: &[Event]) -> Vec<SeenEvent> {
    events.iter().map(|event| event.seen_by(Some(seat))).collect()
}

/// Makes the move that `bot` thinks of, without the fallback that would hide an illegal one.
fn play(game: &mut Game, events: &mut Vec<Event>, bot: Bot, pass_chances: &[f32], seed: u64, effort: Effort) {
    let seat = game.waiting_for().first().unwrap();
    let (mut view, legal) = (game.view(Some(seat)), game.legal_moves(seat));
    // A host may hide it.
    view.risk = None;
    let knowledge = Knowledge { view: &view, events: &seen_by(seat, events), legal: &legal, pass_chances };
    let choice = Memory::of(bot, &knowledge).think(&knowledge, seed, effort);
    assert!(legal.contains(&choice), "{bot} thought of {choice:?} in {view:?}");
    game.apply(seat, choice, events).unwrap();
}

fn odd_position(rng: &mut ChaCha8Rng) -> Position {
    let players = rng.random_range(2..=9);
    let kinds: Vec<Card> = Card::ALL[1..].sample(rng, 4).copied().collect();
    let cards = |rng: &mut ChaCha8Rng, most| -> Vec<Card> {
        (0..rng.random_range(0..=most)).map(|_| *kinds.choose(rng).unwrap()).collect()
    };
    let alive: Vec<bool> = (0..players).map(|seat| seat < 2 || rng.random_bool(0.7)).collect();
    let hands = alive.iter().map(|&alive| cards(rng, if alive { 5 } else { 0 })).collect();
    let mut deck = cards(rng, 6);
    for _ in 1..alive.iter().filter(|&&alive| alive).count() + rng.random_range(0..3) {
        deck.insert(rng.random_range(0..=deck.len()), Fatto);
    }
    let mut position = Position::new(hands, deck);
    position.alive = alive;
    position.owed = *[1, 1, 2, 7, 1000].choose(rng).unwrap();
    position.rules.mode = *[Mode::Standard, Mode::ChallengesOnly, Mode::CartineOnly].choose(rng).unwrap();
    position.rules.direction = *[Direction::Clockwise, Direction::Counterclockwise].choose(rng).unwrap();
    (position.rules.stop_cancels_cartina, position.rules.bastarda_stacks) = rng.random();
    position.rules.first_out_loses = rng.random_bool(0.25);
    position
}

#[test]
fn every_bot_finishes_odd_positions_with_legal_moves() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let (mut game, mut events) =
            (Game::from_position(&odd_position(&mut rng), 1.into()).unwrap(), Vec::new());
        let pass_chances = *[&[0.5][..], &[], &[0.0], &[1.0, 1.0, 0.2]].choose(&mut rng).unwrap();
        while !game.is_over() {
            let effort = Effort::new(*[0, 1, 60].choose(&mut rng).unwrap());
            let bot = Bot::all().choose(&mut rng).unwrap();
            play(&mut game, &mut events, bot, pass_chances, rng.random(), effort);
            // A bot may also be given only the latest events.
            if rng.random_bool(0.03) {
                events.drain(..events.len() / 2);
            }
        }
    }
}

#[test]
fn the_characters_make_legal_moves_in_every_mode_house_rule_and_size_of_table() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for mode in [Mode::Standard, Mode::ChallengesOnly, Mode::CartineOnly] {
        for (players, house_rules) in (2..=9).flat_map(|players| (0..16).map(move |bits| (players, bits))) {
            let mut setup = Setup::new(players);
            let rules = &mut setup.rules;
            rules.mode = mode;
            rules.direction = *[Direction::Clockwise, Direction::Counterclockwise].choose(&mut rng).unwrap();
            [rules.stop_cancels_cartina, rules.bastarda_stacks, rules.first_out_loses, rules.quick_deck] =
                [1, 2, 4, 8].map(|bit| house_rules & bit != 0);
            let (mut game, mut events) =
                (Game::deal(&setup, rng.random::<u64>().into()).unwrap(), Vec::new());
            while !game.is_over() {
                // Any character in any seat, and with the latest events only, which keeps this quick.
                let character = *Character::ALL.choose(&mut rng).unwrap();
                play(&mut game, &mut events, character.into(), &[0.3], rng.random(), Effort::new(0));
                events.drain(..events.len().saturating_sub(30));
            }
        }
    }
}

#[test]
fn the_biggest_position_gets_legal_moves_even_if_no_challenge_fails() {
    let hand: Vec<Card> = Card::ALL[1..].iter().copied().cycle().take(100).collect();
    let deck = Card::ALL.iter().copied().cycle().take(1100).collect();
    let mut game = Game::from_position(&Position::new(vec![hand; 9], deck), 1.into()).unwrap();
    let mut events = Vec::new();
    for bot in (0..6).flat_map(|_| Bot::all()) {
        play(&mut game, &mut events, bot, &[1.0], 1, Effort::FULL);
    }
}

#[test]
fn news_alone_leads_to_the_same_moves_as_all_events() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut longest = 0;
    for players in (2..=9).cycle().take(24) {
        let mut game = if rng.random_bool(0.7) {
            let (mut setup, boxes) = (Setup::new(players), rng.random_range(1..=3));
            Card::ALL.iter().for_each(|&card| setup.rules.deck[card] *= boxes);
            Game::deal(&setup, rng.random::<u64>().into()).unwrap()
        } else {
            Game::from_position(&odd_position(&mut rng), 1.into()).unwrap()
        };
        let bots: Vec<Bot> = game.hands().iter().map(|_| Bot::all().choose(&mut rng).unwrap()).collect();
        let mut memories: Vec<(Memory, usize)> = bots.iter().map(|&bot| (Memory::new(bot), 0)).collect();
        let mut events = Vec::new();
        while let Some(seat) = game.waiting_for().first() {
            let (view, legal, seen) = (game.view(Some(seat)), game.legal_moves(seat), seen_by(seat, &events));
            let all = Knowledge { view: &view, events: &seen, legal: &legal, pass_chances: &[0.5] };
            let (seed, effort) = (rng.random(), Effort::new(60));
            let choice = bots[usize::from(seat)].choose(&all, seed, effort);
            // A seat is not asked at every move: its first news may come late, and hold much.
            if rng.random_bool(0.7) {
                let (memory, noted) = &mut memories[usize::from(seat)];
                let news = Knowledge { events: &seen[*noted..], ..all };
                assert_eq!(memory.choose(&news, seed, effort), choice);
                *noted = seen.len();
            }
            game.apply(seat, choice, &mut events).unwrap();
            assert!(events.len() < 10_000, "the game does not end");
        }
        longest = longest.max(events.len());
    }
    assert!(longest > 600, "no game was long enough for clues to be forgotten: {longest}");
}
