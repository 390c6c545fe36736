//! Follows the deck through a game's events: where each FATTO! is, who knows, and who put it there.

use fatto_rules::{Card, Event, PublicEvent, Record, Seat, Seats};

/// One card taken from the deck.
pub(super) struct Draw {
    pub(super) seat: Seat,
    pub(super) is_fatto: bool,
    /// The chance of a FATTO! in percent, as the table showed it to `seat`. `None` if they could be sure.
    pub(super) risk: Option<u8>,
    /// Who hid it and how deep, unless the deck has been shuffled since.
    pub(super) hidden: Option<(Seat, u16)>,
    /// Whether it put `seat` out.
    pub(super) is_fatal: bool,
}

struct Slot {
    is_fatto: bool,
    known_to: Seats,
    hidden: Option<(Seat, u16)>,
}

impl Slot {
    fn unseen(card: Card) -> Slot {
        Slot { is_fatto: card == Card::Fatto, known_to: Seats::NONE, hidden: None }
    }
}

/// Oldest first. The events come from the store, so none is trusted to fit the deck.
pub(super) fn draws(record: &Record) -> Vec<Draw> {
    // Top first.
    let mut deck: Vec<Slot> = record.start.deck().map(Slot::unseen).collect();
    let mut draws: Vec<Draw> = Vec::new();
    for event in record.events() {
        match *event {
            Event::Drew { seat, .. } | Event::Public(PublicEvent::DrewFatto { seat }) if !deck.is_empty() => {
                let risk = risk(&deck, seat);
                let Slot { is_fatto, hidden, .. } = deck.remove(0);
                draws.push(Draw { seat, is_fatto, risk, hidden, is_fatal: false });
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
                }
                let slot = Slot { is_fatto: true, known_to: hider, hidden: Some((seat, depth)) };
                deck.insert(deck.len().min(depth.into()), slot);
            }
            Event::Public(PublicEvent::Out { .. }) => {
                draws.last_mut().into_iter().for_each(|draw| draw.is_fatal = true);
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
