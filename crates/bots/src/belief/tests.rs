use fatto_rules::{Card::*, Event, Move, Phase, Position, Seat, Setup};

use super::*;

const WORLDS: usize = 400;

/// A game, and all that has happened in it.
struct Table(Game, Vec<Event>);

impl Table {
    fn new(hands: [&[Card]; 2], top: &[Card]) -> Self {
        let deck = [top, &[Impasta; 8], &[Specchio; 8]].concat();
        let position = Position::new(hands.map(<[Card]>::to_vec).to_vec(), deck);
        Table(Game::from_position(&position, 1.into()).unwrap(), Vec::new())
    }

    /// Makes each move for whoever is asked, and lets every card through.
    fn play(mut self, moves: &[Move]) -> Self {
        for &choice in moves {
            self.act(choice);
            while self.0.phase() == Phase::Response {
                self.act(Move::Allow);
            }
        }
        self
    }

    fn act(&mut self, choice: Move) {
        self.0.apply(self.0.waiting_for().first().unwrap(), choice, &mut self.1).unwrap();
    }

    fn worlds(&self, seat: Seat, count: usize) -> Vec<Game> {
        let seen: Vec<_> = self.1.iter().map(|event| event.seen_by(Some(seat))).collect();
        let (view, mut dice) = (self.0.view(Some(seat)), Dice::new(7));
        let mut tracking = Tracking::before(&view, &seen);
        seen.iter().for_each(|event| tracking.note(event));
        let belief = Belief::new(&view, tracking);
        (0..count).map(|_| belief.sample(dice.fraction(), &mut dice)).collect()
    }

    fn chance(&self, seat: Seat, that: impl Fn(&Game) -> bool) -> f32 {
        self.worlds(seat, WORLDS).iter().filter(|world| that(world)).count() as f32 / WORLDS as f32
    }
}

fn plain(card: Card) -> Move {
    Move::Play { card, target: None }
}

fn fatto_on_top(game: &Game) -> bool {
    game.deck().next() == Some(Fatto)
}

#[test]
fn every_world_looks_like_the_real_game() {
    let mut dice = Dice::new(1);
    for players in (2..=9).cycle().take(24) {
        let mut table = Table(Game::deal(&Setup::new(players), dice.seed().into()).unwrap(), Vec::new());
        while let Some(seat) = table.0.waiting_for().first() {
            for world in table.worlds(seat, 2) {
                assert_eq!(world.view(Some(seat)), table.0.view(Some(seat)));
            }
            table.act(dice.pick(&table.0.legal_moves(seat)));
        }
    }
}

#[test]
fn everyone_was_dealt_one_cartina() {
    let table = Table(Game::deal(&Setup::new(4), 3.into()).unwrap(), Vec::new());
    assert_eq!(table.chance(0, |world| world.hands().iter().all(|hand| hand.count(Cartina) == 1)), 1.0);
}

#[test]
fn a_card_seen_changing_hands_stays_there() {
    let steal = Move::Play { card: Grazie, target: Some(1) };
    let table = Table::new([&[Grazie, Passa], &[Stop]], &[Fatto]).play(&[steal]);
    assert_eq!(table.chance(1, |world| world.hands()[0].contains(Stop)), 1.0);
}

#[test]
fn a_card_peeked_at_is_in_the_hand_that_drew_it() {
    let table = Table::new([&[Previsione], &[Passa]], &[Bianca, Cartina, Aiuto, Fatto]);
    let table = table.play(&[plain(Previsione), Move::Draw, Move::Draw]);
    assert_eq!(table.chance(0, |world| world.hands()[1].contains(Cartina)), 1.0);
}

#[test]
fn a_card_asked_for_in_vain_is_not_there() {
    let table = Table::new([&[Bianca; 3], &[Passa; 3]], &[Fatto]);
    let table = table.play(&[Move::Combo { target: 1, name: Impasta }]);
    assert_eq!(table.chance(0, |world| world.hands()[1].contains(Impasta)), 0.0);
}

#[test]
fn a_fatto_hidden_by_another_is_probably_near_the_top_and_known_to_them() {
    let table = Table::new([&[Cartina], &[Impasta]], &[Fatto]);
    assert!(table.chance(1, fatto_on_top) < 0.12);

    let table = table.play(&[Move::Draw, plain(Cartina), Move::Hide { depth: 9 }]);
    assert!((0.5..0.8).contains(&table.chance(1, fatto_on_top)));
    assert_eq!(table.chance(1, |world| world.view(Some(0)).known_deck[0].card == Fatto), 1.0);
    assert_eq!(table.chance(0, |world| world.deck().nth(9) == Some(Fatto)), 1.0);

    assert!(table.play(&[plain(Impasta)]).chance(1, fatto_on_top) < 0.12);
}

#[test]
fn a_dodge_tells_only_after_a_peek() {
    let table = || Table::new([&[Previsione, Passa], &[]], &[Fatto]);
    assert!(table().play(&[plain(Passa)]).chance(1, fatto_on_top) < 0.12);
    assert!(table().play(&[plain(Previsione), plain(Passa)]).chance(1, fatto_on_top) > 0.3);
}
