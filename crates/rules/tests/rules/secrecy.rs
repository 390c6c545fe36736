use std::{collections::HashSet, mem};

use fatto_rules::{Card, Event, Game, KnownCard, Move, Phase, PublicEvent, Seat, SeenEvent};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::random_play::for_each_step;

/// The same game with everything that `viewer` cannot know dealt again, by way of its snapshot.
fn twin(game: &Game, viewer: Option<Seat>, rng: &mut ChaCha8Rng) -> Game {
    let mut snapshot = serde_json::to_value(game).unwrap();
    let own_bit = viewer.map_or(0, |seat| 1 << seat);
    snapshot["chance"]["seed"] = json!(rng.random::<[u8; 32]>());

    let (mut in_deck, mut in_hands): (Vec<&mut Value>, Vec<&mut Value>) = Default::default();
    for (field, value) in snapshot.as_object_mut().unwrap() {
        if field == "deck" {
            for slot in value.as_array_mut().unwrap() {
                slot[1] = json!(slot[1].as_u64().unwrap() & own_bit);
                if slot[1] == 0 {
                    in_deck.push(&mut slot[0]);
                }
            }
        } else if field == "hands" {
            let hands = (0..).zip(value.as_array_mut().unwrap()).filter(|&(seat, _)| Some(seat) != viewer);
            in_hands.extend(hands.flat_map(|(_, hand)| hand.as_array_mut().unwrap()));
        }
    }
    let mut cards: Vec<Value> = in_deck.iter_mut().chain(&mut in_hands).map(|card| card.take()).collect();
    cards.shuffle(rng);
    cards.sort_by_key(|card| card != "fatto");
    cards[..in_deck.len()].shuffle(rng);
    in_deck.into_iter().chain(in_hands).zip(cards).for_each(|(place, card)| *place = card);
    serde_json::from_value(snapshot).unwrap()
}

#[test]
fn changing_what_a_viewer_cannot_know_leaves_their_view_and_events_identical() {
    let mut secrets_kept = HashSet::new();
    for_each_step(5, |step, rng| {
        // With no challenges, being asked for a rescue shows that the player holds a CARTINA.
        let shows_a_card = step.before.phase() == Phase::Rescue && !step.before.rules().mode.has_challenges();
        if shows_a_card || (step.events.is_empty() && rng.random_bool(0.8)) {
            return;
        }
        let players = step.before.hands().len() as Seat;
        let viewer = Some(rng.random_range(0..=players)).filter(|&seat| seat < players);
        let mut other = twin(step.before, viewer, rng);
        assert_eq!(other.view(viewer), step.before.view(viewer));
        if let Some(viewer) = viewer {
            assert_eq!(other.legal_moves(viewer), step.before.legal_moves(viewer));
        }

        let choice = match step.choice {
            Move::Hide { .. } | Move::Give { .. } if viewer != Some(step.seat) => {
                *other.legal_moves(step.seat).choose(rng).unwrap()
            }
            public => public,
        };
        let mut events = Vec::new();
        // Where the views now differ, the move has shown a card, as it may.
        if other.apply(step.seat, choice, &mut events).is_ok()
            && other.view(viewer) == step.after.view(viewer)
        {
            let seen =
                |events: &[Event]| events.iter().map(|event| event.seen_by(viewer)).collect::<Vec<_>>();
            assert_eq!(seen(&events), seen(step.events));
            let differing = events.iter().zip(step.events).filter(|(one, other)| one != other);
            secrets_kept.extend(differing.map(|(event, _)| mem::discriminant(event)));
        }
    });
    assert_eq!(secrets_kept.len(), 5, "draws, peeks, shuffles, transfers and hiding places");
}

/// What `seat` knows of the deck, worked out from what it saw.
fn remember(known: &mut Vec<KnownCard>, event: &SeenEvent) {
    match event {
        SeenEvent::Drew { .. } | SeenEvent::Public(PublicEvent::DrewFatto { .. }) => {
            known.retain(|card| card.depth > 0);
            known.iter_mut().for_each(|card| card.depth -= 1);
        }
        SeenEvent::Peeked { cards: Some(cards), .. } => {
            known.retain(|card| card.depth >= 3);
            known.extend((0..).zip(cards).map(|(depth, &card)| KnownCard { depth, card }));
        }
        SeenEvent::Shuffled { .. } | SeenEvent::Hid { depth: None, .. } => known.clear(),
        &SeenEvent::Hid { depth: Some(depth), .. } => {
            known.iter_mut().filter(|card| card.depth >= depth).for_each(|card| card.depth += 1);
            known.push(KnownCard { depth, card: Card::Fatto });
        }
        _ => {}
    }
    known.sort_by_key(|card| card.depth);
}

#[test]
fn a_seat_knows_of_the_deck_just_what_it_saw_and_that_is_true() {
    let mut memories = Vec::new();
    for_each_step(6, |step, _| {
        if step.is_first {
            memories = vec![Vec::new(); step.before.hands().len()];
        }
        for (seat, known) in (0..).zip(&mut memories) {
            step.events.iter().for_each(|event| remember(known, &event.seen_by(Some(seat))));
            assert_eq!(&step.after.view(Some(seat)).known_deck, known);
            assert!(known.iter().all(|known| step.after.deck().nth(known.depth.into()) == Some(known.card)));
        }
    });
}
