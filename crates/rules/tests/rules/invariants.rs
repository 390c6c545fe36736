use std::collections::HashSet;

use fatto_rules::{Card, Cards, Game, Move, NoEvents, Phase, Seat};
use rand::RngExt;

use crate::random_play::for_each_step;

fn all_cards(game: &Game) -> Cards {
    let is_rescuing = matches!(game.phase(), Phase::Rescue | Phase::Challenge | Phase::Hide)
        || game.chain().is_some_and(|chain| chain.play.card == Card::Cartina);
    let held = game.hands().iter().flat_map(Cards::iter);
    held.chain(game.deck())
        .chain(game.discard().iter().copied())
        .chain(is_rescuing.then_some(Card::Fatto))
        .collect()
}

#[test]
fn no_card_appears_or_vanishes() {
    for_each_step(1, |step, _| {
        assert_eq!(all_cards(step.before), all_cards(step.after), "after {:?}", step.choice);
        for (seat, hand) in (0..).zip(step.after.hands()) {
            assert!(!hand.contains(Card::Fatto));
            assert!(step.after.alive().contains(seat) || hand.is_empty());
        }
    });
}

fn every_move() -> Vec<Move> {
    let seats = || (0..=9).chain([Seat::MAX]);
    let mut moves = vec![Move::Draw, Move::Allow, Move::Challenge];
    moves.extend([true, false].map(|passed| Move::Verdict { passed }));
    moves.extend((0..90).chain([u16::MAX]).map(|depth| Move::Hide { depth }));
    moves.extend(seats().map(|target| Move::Aim { target }));
    for &card in Card::ALL {
        moves.extend([Move::Respond { card }, Move::Give { card }, Move::Name { card }]);
        moves.extend(seats().map(Some).chain([None]).map(|target| Move::Play { card, target }));
        moves.extend(seats().map(|target| Move::Combo { target, name: card }));
    }
    moves
}

#[test]
fn listed_moves_are_exactly_the_accepted_ones_and_a_refusal_changes_nothing() {
    let every_move = every_move();
    for_each_step(2, |step, rng| {
        for seat in [step.seat, rng.random_range(0..20)] {
            let listed = step.before.legal_moves(seat);
            let (mut game, mut accepted) = (step.before.clone(), 0);
            for &choice in &every_move {
                let mut events = Vec::new();
                let is_accepted = game.apply(seat, choice, &mut events).is_ok();
                assert_eq!(
                    is_accepted,
                    listed.contains(&choice),
                    "{choice:?} by {seat} in {:?}",
                    step.before
                );
                if is_accepted {
                    accepted += 1;
                    game.clone_from(step.before);
                } else {
                    assert!(events.is_empty() && game == *step.before, "refusing {choice:?} left a trace");
                }
            }
            assert_eq!(accepted, listed.len(), "a move is listed twice");
        }
    });
}

#[test]
fn a_snapshot_in_any_phase_resumes_to_the_same_game() {
    let mut phases = HashSet::new();
    for_each_step(3, |step, _| {
        let mut resumed: Game = serde_json::from_str(&serde_json::to_string(step.before).unwrap()).unwrap();
        let mut events = Vec::new();
        resumed.apply(step.seat, step.choice, &mut events).unwrap();
        assert_eq!((&resumed, &events[..]), (step.after, step.events));
        phases.insert(step.before.phase());
    });
    assert_eq!(phases.len(), 8, "every phase but the end: {phases:?}");
}

#[test]
fn a_game_without_events_is_the_same_game() {
    for_each_step(4, |step, _| {
        let mut game = step.before.clone();
        game.apply(step.seat, step.choice, &mut NoEvents).unwrap();
        assert_eq!(&game, step.after);
    });
}
