use std::collections::HashSet;

use fatto_rules::{Card, Cards, Event, Game, IllegalMove, Move, NoEvents, Phase, PublicEvent, Seat};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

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

#[test]
fn a_round_ends_at_the_first_exit_and_any_game_with_one_left() {
    let mut endings = HashSet::new();
    for_each_step(9, |step, _| {
        let (game, view) = (step.after, step.after.view(None));
        let exit = step.before.alive().iter().find(|&seat| !game.alive().contains(seat));
        let loser = exit.filter(|_| game.rules().first_out_loses);
        let winner = game.alive().first().filter(|_| game.alive().len() == 1);
        assert_eq!((view.loser, view.winner), (loser, winner));
        assert_eq!(view.phase == Phase::Over, loser.or(winner).is_some());

        let told =
            [loser.map(|seat| PublicEvent::Lost { seat }), winner.map(|seat| PublicEvent::Won { seat })];
        let told: Vec<Event> = told.into_iter().flatten().map(Event::Public).collect();
        assert!(step.events.ends_with(&told), "{:?}", step.events);
        if game.is_over() {
            assert_eq!(game.check(step.seat, Move::Draw), Err(IllegalMove::GameOver));
            assert_eq!(&serde_json::from_value::<Game>(json!(game)).unwrap(), game);
            endings.insert((loser.is_some(), winner.is_some()));
        }
    });
    assert_eq!(endings.len(), 3, "{endings:?}");
}

#[test]
fn a_pass_raises_the_level_of_its_player_or_in_a_round_of_everyone() {
    for_each_step(10, |step, _| {
        let view = step.after.view(None);
        for seat in 0..step.after.hands().len() as Seat {
            let counts = seat == step.seat || view.rules.first_out_loses;
            let rise = u8::from(counts && step.choice == Move::Verdict { passed: true });
            assert_eq!(step.after.challenge_level(seat), step.before.challenge_level(seat) + rise);
            assert!(!step.is_first || step.before.challenge_level(seat) == view.rules.first_level);
            assert_eq!(view.challenge_level(seat), step.after.challenge_level(seat));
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
fn closing_a_window_is_the_same_as_everyone_allowing() {
    let mut windows = 0;
    for_each_step(8, |step, _| {
        let (mut closed, mut events) = (step.after.clone(), Vec::new());
        closed.close_window(&mut events);
        let (mut allowed, mut expected) = (step.after.clone(), Vec::new());
        if allowed.phase() == Phase::Response {
            windows += 1;
            for seat in allowed.waiting_for().iter() {
                allowed.apply(seat, Move::Allow, &mut expected).unwrap();
            }
        }
        assert_eq!((closed, events), (allowed, expected));
    });
    assert!(windows > 100);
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

#[test]
fn a_snapshot_is_checked_without_the_trait_in_scope_too() {
    let game = Game::deal(&fatto_rules::Setup::new(2), 1.into()).unwrap();
    let mut snapshot = Game::serialize(&game, serde_json::value::Serializer).unwrap();
    assert_eq!(Game::deserialize(&snapshot).unwrap(), game);

    snapshot["turn"] = json!(7);
    assert_eq!(Game::deserialize(&snapshot).unwrap_err().to_string(), "not a state that a game can be in");
}

/// Every number, flag and word of a snapshot, as JSON pointers.
fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, inner)| leaves(inner, format!("{path}/{key}"), found))
        }
        // The ends of a long list stand for the rest of it.
        Value::Array(items) => (items.iter().enumerate())
            .filter(|&(index, _)| index < 2 || index + 1 == items.len())
            .for_each(|(index, inner)| leaves(inner, format!("{path}/{index}"), found)),
        _ => found.push(path),
    }
}

#[test]
fn a_damaged_snapshot_is_refused_or_can_be_played_to_an_end() {
    let damage = json!([
        0, 1, 2, 8, 200, 65535, null, true, "fatto", "stop", "bianca", "cartina", "over", "hide", "rescue"
    ]);
    let (mut refused, mut played) = (0, 0);
    for_each_step(7, |step, rng| {
        if rng.random_bool(0.8) {
            return;
        }
        let (mut snapshot, mut places) = (json!(step.after), Vec::new());
        leaves(&snapshot, String::new(), &mut places);
        *snapshot.pointer_mut(places.choose(rng).unwrap()).unwrap() =
            damage.as_array().unwrap().choose(rng).unwrap().clone();
        let Ok(mut game) = serde_json::from_value::<Game>(snapshot) else { return refused += 1 };
        while let Some(seat) = game.waiting_for().first() {
            game.apply(seat, *game.legal_moves(seat).choose(rng).unwrap(), &mut NoEvents).unwrap();
        }
        assert!(game.winner().or(game.loser()).is_some());
        played += 1;
    });
    assert!(refused > 1_000 && played > 1_000, "{refused} refused, {played} played");
}
