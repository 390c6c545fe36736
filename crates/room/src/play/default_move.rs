//! The move made for someone who lets a deadline pass.

use std::cmp::Reverse;

use fatto_rules::{Card, Move, View};

/// Given away only when there is nothing else, the last most unwillingly.
const KEEPSAKES: [Card; 5] = [Card::Passa, Card::Bastarda, Card::Specchio, Card::Stop, Card::Cartina];

/// `legal` is not empty, and `random` picks the hiding place.
pub(super) fn default_move(view: &View, legal: &[Move], random: u64) -> Move {
    let reluctance = |choice: &&Move| match **choice {
        Move::Draw
        | Move::Allow
        | Move::Play { card: Card::Cartina, .. }
        | Move::Name { card: Card::Cartina } => (0, Reverse(0)),
        Move::Give { card } => {
            (KEEPSAKES.iter().position(|&kept| kept == card).map_or(0, |rank| rank + 1), Reverse(0))
        }
        Move::Aim { target } => (0, Reverse(view.hand_sizes[usize::from(target)])),
        Move::Hide { depth } => (usize::from(u64::from(depth) != random % legal.len() as u64), Reverse(0)),
        _ => (1, Reverse(0)),
    };
    *legal.iter().min_by_key(reluctance).expect("a seat that is asked has a move")
}
