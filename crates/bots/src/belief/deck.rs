//! Where the FATTO! cards are likely to be, and who has seen which place.

use fatto_rules::{Card, Cards, PublicEvent, Seat, Seats, SeenEvent, View};

use crate::{clues::is_dodge, dice::Dice, viewpoint::Viewpoint};

/// Where others hide a FATTO!, from the first card that they won't draw. The rest of the time: anywhere.
const HIDING_PLACES: [f32; 3] = [0.62, 0.13, 0.05];
/// How many times likelier a dodge is with a FATTO! on top, from someone who knows the top card.
const DODGE_ODDS: f32 = 12.0;
/// The same for stopping a dodge.
const STOP_ODDS: f32 = 3.0;
/// Only a card that was seen is certain.
const LEAST_CHANCE: f32 = 0.001;
const PEEK: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    /// If the viewer knows it.
    pub(super) card: Option<Card>,
    pub(super) peekers: Seats,
    fatto_chance: f32,
}

#[derive(Clone, Debug)]
pub(super) struct DeckBelief {
    viewer: Seat,
    /// Bottom first.
    slots: Vec<Slot>,
    fatto: usize,
    /// Who knows where the last FATTO! went.
    hider: Option<Seat>,
    owed: u16,
    /// Whether the open chain began with a dodge.
    dodging: bool,
}

impl DeckBelief {
    /// The deck as it was before `events`, of which nothing was known.
    pub(super) fn before(view: &View, events: &[SeenEvent], fatto_now: usize) -> Self {
        let (mut size, mut fatto) = (view.deck_size(), fatto_now);
        for event in events.iter().rev() {
            match event {
                SeenEvent::Drew { .. } => size += 1,
                SeenEvent::Public(PublicEvent::DrewFatto { .. }) => (size, fatto) = (size + 1, fatto + 1),
                SeenEvent::Hid { .. } => (size, fatto) = (size.saturating_sub(1), fatto.saturating_sub(1)),
                _ => {}
            }
        }
        let slots = vec![Slot::default(); size];
        let mut belief =
            DeckBelief { viewer: view.seat(), slots, fatto, hider: None, owed: 1, dodging: false };
        belief.normalise();
        belief
    }

    pub(super) fn top(&self) -> Slot {
        self.slots.last().copied().unwrap_or_default()
    }

    pub(super) fn note(&mut self, event: &SeenEvent) {
        match *event {
            SeenEvent::Drew { .. } => drop(self.slots.pop()),
            SeenEvent::Public(PublicEvent::DrewFatto { .. }) => {
                self.slots.pop();
                self.fatto = self.fatto.saturating_sub(1);
                self.hider = None;
            }
            SeenEvent::Peeked { seat, ref cards } => {
                for (depth, slot) in self.slots.iter_mut().rev().take(PEEK).enumerate() {
                    slot.peekers = slot.peekers.with(seat);
                    slot.card = cards.as_ref().and_then(|cards| cards.get(depth).copied()).or(slot.card);
                }
            }
            SeenEvent::Shuffled { .. } => {
                self.slots.fill(Slot::default());
                self.hider = None;
            }
            SeenEvent::Hid { seat, depth } => self.hide(seat, depth),
            SeenEvent::Public(PublicEvent::Played { play, revealed }) => {
                self.dodging = is_dodge(play.card);
                if self.dodging && !revealed {
                    self.suspect_top(play.seat, DODGE_ODDS);
                }
                return;
            }
            SeenEvent::Public(PublicEvent::Responded { seat, .. }) if self.dodging => {
                return self.suspect_top(seat, STOP_ODDS);
            }
            SeenEvent::Public(PublicEvent::TurnBegan { owed, .. }) => return self.owed = owed,
            _ => return,
        }
        self.normalise();
    }

    /// Makes the view's word final.
    pub(super) fn settle(&mut self, view: &View, fatto: usize) {
        self.slots.resize(view.deck_size(), Slot::default());
        self.fatto = fatto;
        for (depth, slot) in self.slots.iter_mut().rev().enumerate() {
            slot.card = view.known_card(depth);
        }
        self.normalise();
    }

    fn hide(&mut self, seat: Seat, depth: Option<u16>) {
        for slot in &mut self.slots {
            slot.peekers = if slot.peekers.contains(seat) { Seats::only(seat) } else { Seats::NONE };
        }
        self.fatto += 1;
        self.hider = Some(seat);
        let size = self.slots.len();
        if let Some(depth) = depth {
            let fatto = Slot { card: Some(Card::Fatto), ..Slot::default() };
            return self.slots.insert(size.saturating_sub(depth.into()), fatto);
        }

        let own_draws = usize::from(self.owed).saturating_sub(1);
        let mut hidden_at = vec![(1.0 - HIDING_PLACES.iter().sum::<f32>()) / (size + 1) as f32; size + 1];
        for (offset, chance) in HIDING_PLACES.into_iter().enumerate() {
            hidden_at[(own_draws + offset).min(size)] += chance;
        }
        // Each place now holds the new FATTO!, the card that was there, or the card that was above it.
        self.slots.insert(0, Slot::default());
        let (mut hidden_above, mut was_above) = (0.0, 0.0);
        for (slot, here) in self.slots.iter_mut().rev().zip(hidden_at) {
            let was_here = slot.fatto_chance;
            slot.fatto_chance = here + hidden_above * was_above + (1.0 - hidden_above - here) * was_here;
            slot.card = None;
            (hidden_above, was_above) = (hidden_above + here, was_here);
        }
    }

    /// `seat` did something that is `odds` times likelier with a FATTO! on top, if it knows the top card.
    fn suspect_top(&mut self, seat: Seat, odds: f32) {
        let informed = self.hider == Some(seat) || self.top().peekers.contains(seat);
        let Some((top, rest)) = self.slots.split_last_mut() else { return };
        if informed && seat != self.viewer && top.card.is_none() {
            let chance = top.fatto_chance;
            top.fatto_chance = chance * odds / (chance * odds + 1.0 - chance);
            scale_chances(rest, self.fatto as f32 - top.fatto_chance);
        }
    }

    fn normalise(&mut self) {
        scale_chances(&mut self.slots, self.fatto as f32);
    }

    /// Top first, with `unseen` in the unknown places that get no FATTO!.
    pub(super) fn sample(&self, unseen: Cards, top_roll: f32, dice: &mut Dice) -> Vec<Card> {
        let mut others = Vec::with_capacity(unseen.len());
        others.extend(unseen.iter());
        dice.shuffle(&mut others);
        let unknown = self.slots.iter().filter(|slot| slot.card.is_none());
        let (places, mut mass) = unknown.fold((0, 0.0), |(n, mass), slot| (n + 1, mass + slot.fatto_chance));
        let mut fatto_left = places - others.len();

        let mut top_roll = Some(top_roll);
        let fill = |slot: &Slot| {
            slot.card.unwrap_or_else(|| {
                let roll = top_roll.take().unwrap_or_else(|| dice.fraction());
                let is_fatto = fatto_left > 0 && roll * mass < slot.fatto_chance * fatto_left as f32;
                mass -= slot.fatto_chance;
                let card = if is_fatto { None } else { others.pop() };
                fatto_left -= usize::from(card.is_none());
                card.unwrap_or(Card::Fatto)
            })
        };
        self.slots.iter().rev().map(fill).collect()
    }

    /// Who knows which depth of a sampled deck. The hider's FATTO! is taken to be the highest.
    pub(super) fn known_by(&self, deck: &[Card]) -> impl Iterator<Item = (Seat, usize)> {
        let slots = self.slots.iter().rev().take(PEEK).enumerate();
        let peeked = slots.flat_map(|(depth, slot)| slot.peekers.iter().map(move |seat| (seat, depth)));
        peeked.chain(self.hider.zip(deck.iter().position(|&card| card == Card::Fatto)))
    }
}

/// Scales the chances of the unknown places so that all add up to `fatto`.
fn scale_chances(slots: &mut [Slot], mut fatto: f32) {
    let mut mass = 0.0;
    for slot in slots.iter_mut() {
        if let Some(card) = slot.card {
            slot.fatto_chance = f32::from(card == Card::Fatto);
            fatto -= slot.fatto_chance;
        } else {
            slot.fatto_chance = slot.fatto_chance.max(LEAST_CHANCE);
            mass += slot.fatto_chance;
        }
    }
    for slot in slots.iter_mut().filter(|slot| slot.card.is_none()) {
        slot.fatto_chance = (slot.fatto_chance * fatto / mass).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
    }
}
