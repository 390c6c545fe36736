//! `easy`: a beginner's rules of thumb, and a beginner's whims.

use fatto_rules::{Card, Move};

use crate::{Knowledge, clues::Clues, dice::Dice, policy, style::Style};

/// How often it plays a card just because it has one.
const WHIM: f32 = 0.25;

pub(crate) fn choose(knowledge: &Knowledge, clues: &Clues, dice: &mut Dice) -> Move {
    let sensible = policy::choose_as(&Style::EASY, knowledge, clues, dice);
    let has_seen_the_deck = !knowledge.view.known_deck.is_empty();
    let is_whim = |choice: &Move| match (sensible, *choice) {
        (Move::Draw, Move::Play { card: Card::Passa | Card::Bastarda | Card::Impasta, .. }) => {
            !has_seen_the_deck && dice.chance(WHIM)
        }
        (Move::Give { .. }, Move::Give { card }) => card != Card::Cartina && dice.chance(WHIM),
        _ => false,
    };
    knowledge.legal.iter().copied().find(is_whim).unwrap_or(sensible)
}
