//! Follows the deck through a game's events: where each FATTO! is, who knows, and who put it there.

use fatto_rules::{Card, Event, PublicEvent, Record, Seat, Seats};

use crate::Fate;

/// One card taken from the deck.
pub(super) struct Draw {
    pub(super) seat: Seat,
    pub(super) is_fatto: bool,
    /// The chance of a FATTO! in percent, as the table showed it to `seat`. `None` if they could be sure.
    pub(super) risk: Option<u8>,
    /// Unless the deck has been shuffled since.
    pub(super) hidden: Option<Hidden>,
    /// The last time that someone ended a turn while this card lay on top.
    pub(super) dodge: Option<Dodge>,
    /// What came of a FATTO!, once that is settled.
    pub(super) fate: Option<Fate>,
}

#[derive(Clone, Copy)]
pub(super) struct Hidden {
    pub(super) by: Seat,
    pub(super) depth: u16,
    /// Whether its hider can still tell it from the others: until someone else hides one.
    pub(super) is_followed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Dodge {
    pub(super) seat: Seat,
    pub(super) card: Card,
    pub(super) knew: bool,
}

struct Slot {
    is_fatto: bool,
    known_to: Seats,
    hidden: Option<Hidden>,
    dodge: Option<Dodge>,
}

impl Slot {
    fn unseen(card: Card) -> Slot {
        Slot { is_fatto: card == Card::Fatto, known_to: Seats::NONE, hidden: None, dodge: None }
    }

    fn note_dodge(&mut self, seat: Seat, card: Card) {
        self.dodge = Some(Dodge { seat, card, knew: self.known_to.contains(seat) });
    }
}

/// Oldest first. The events come from the store, so none is trusted to fit the deck.
pub(super) fn draws(record: &Record) -> Vec<Draw> {
    // Top first.
    let mut deck: Vec<Slot> = record.start.deck().map(Slot::unseen).collect();
    let mut draws: Vec<Draw> = Vec::new();
    let mut turn = record.start.turn();
    for event in record.events() {
        match *event {
            Event::Drew { seat, .. } | Event::Public(PublicEvent::DrewFatto { seat }) if !deck.is_empty() => {
                let risk = risk(&deck, seat);
                let Slot { is_fatto, hidden, dodge, .. } = deck.remove(0);
                draws.push(Draw { seat, is_fatto, risk, hidden, dodge, fate: None });
            }
            Event::Peeked { seat, ref cards } => {
                deck.iter_mut().take(cards.len()).for_each(|slot| slot.known_to = slot.known_to.with(seat));
            }
            Event::Shuffled { deck: ref cards, .. } => {
                deck = cards.iter().map(|&card| Slot::unseen(card)).collect();
            }
            Event::Hid { seat, depth } => {
                let hider = Seats::only(seat);
                for slot in &mut deck {
                    slot.known_to = if slot.known_to.contains(seat) { hider } else { Seats::NONE };
                    slot.hidden.iter_mut().for_each(|hidden| hidden.is_followed &= hidden.by == seat);
                }
                let hidden = Some(Hidden { by: seat, depth, is_followed: true });
                let slot = Slot { is_fatto: true, known_to: hider, hidden, dodge: None };
                deck.insert(deck.len().min(depth.into()), slot);
                draws.last_mut().into_iter().for_each(|draw| _ = draw.fate.get_or_insert(Fate::Cartina));
            }
            Event::Public(PublicEvent::ChallengeEnded { passed: true, .. }) => {
                draws.last_mut().into_iter().for_each(|draw| draw.fate = Some(Fate::Challenge));
            }
            Event::Public(PublicEvent::Out { .. }) => {
                draws.last_mut().into_iter().for_each(|draw| draw.fate = Some(Fate::Out));
            }
            Event::Public(PublicEvent::TurnBegan { seat, .. }) => turn = seat,
            Event::Public(PublicEvent::Skipped { seat }) if !deck.is_empty() => {
                deck[0].note_dodge(seat, Card::Passa);
            }
            Event::Public(PublicEvent::Attacked { seat, .. }) if !deck.is_empty() => {
                deck[0].note_dodge(seat, if seat == turn { Card::Bastarda } else { Card::Specchio });
            }
            _ => {}
        }
    }
    draws
}

fn risk(deck: &[Slot], seat: Seat) -> Option<u8> {
    let unknown = || deck.iter().filter(|slot| !slot.known_to.contains(seat));
    let (fatto, among) = (unknown().filter(|slot| slot.is_fatto).count(), unknown().count());
    let is_open = !deck[0].known_to.contains(seat) && (1..among).contains(&fatto);
    is_open.then(|| ((200 * fatto + among) / (2 * among)).clamp(1, 99) as u8)
}
