//! Which challenge a player gets, and with which partners.

use std::borrow::Cow;

use fatto_challenges::{ScreenKind, TableCard, level, table_cards};
use fatto_rules::{ChallengeCard, Seat};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{Challenge, Room, Task};
use crate::{Sort, StandIn};

/// A pack's cards are numbered from here, above all of ours.
const FIRST_PACK_ID: u16 = 1000;
/// When the sorts are mixed, one challenge in this many is on screen.
const SCREEN_ONE_IN: u32 = 3;

impl Room {
    /// The table challenges for the next game, if it has any.
    pub(in crate::room) fn challenge_deck(&self) -> Option<Vec<ChallengeCard>> {
        let options = &self.saved.options.challenges;
        let medium = options.medium()?;
        // Bots cannot take part, so a card for a crowd would only ever be stood in for.
        let witnesses = self.staying().filter(|member| member.is_guest()).count().saturating_sub(1).max(1);
        let ours = table_cards()
            .iter()
            .filter(|card| witnesses_needed(card) <= witnesses)
            .filter(|card| {
                !self.plays_pack_alone() && card.needs <= medium && (options.physical || !card.physical)
            })
            .map(|card| ChallengeCard { id: card.id, min_players: card.min_players });
        let theirs = (FIRST_PACK_ID..)
            .zip(self.pack.iter().flat_map(|pack| pack.challenges()))
            .map(|(id, card)| ChallengeCard { id, min_players: card.min_players });
        Some(ours.chain(theirs).collect())
    }

    fn plays_pack_alone(&self) -> bool {
        self.pack.is_some() && self.saved.options.challenges.pack_alone
    }

    pub(super) fn card(&self, id: u16) -> Option<Cow<'static, TableCard>> {
        match id.checked_sub(FIRST_PACK_ID) {
            Some(index) => Some(Cow::Owned(TableCard::from_pack(
                id,
                self.pack.as_ref()?.challenges().get(usize::from(index))?,
            ))),
            None => table_cards().iter().find(|card| card.id == id).map(Cow::Borrowed),
        }
    }

    /// `drawn` is the card that the engine took from the challenge deck.
    pub(in crate::room) fn choose_challenge(&mut self, drawn: u16) -> Challenge {
        let options = &self.saved.options.challenges;
        let is_mixed = options.sort == Sort::Mixed && !self.plays_pack_alone();
        let is_too_good = options.table_levels && level::is_screen_only(self.level());
        let is_judged = options.medium().is_some() && !self.is_solo();
        Challenge::of(if !is_judged || self.member(self.challenger()).is_played_by_bot() {
            self.screen_task(None)
        } else if is_too_good {
            self.screen_task(Some(StandIn::TopLevel))
        } else if is_mixed && self.rng.random_ratio(1, SCREEN_ONE_IN) {
            self.screen_task(None)
        } else {
            self.table_task(drawn)
        })
    }

    /// The card with its partners, or else an on-screen challenge.
    pub(super) fn table_task(&mut self, id: u16) -> Task {
        let Some(card) = self.card(id).filter(|card| self.is_willing(self.challenger(), card)) else {
            return self.screen_task(None);
        };
        let mut people: Vec<Seat> = self.judges().filter(|&seat| self.member(seat).is_online()).collect();
        let witnesses = people.len();
        people.retain(|&seat| self.is_willing(seat, &card));
        if witnesses < witnesses_needed(&card) || people.len() < card.partners.into() {
            return self.screen_task(Some(StandIn::TooFewPeople));
        }
        people.shuffle(&mut self.rng);
        // Those who are out have nothing else to do.
        people.sort_by_key(|&seat| !self.is_out(seat));
        people.truncate(card.partners.into());
        Task::Table { card: id, partners: people, ballot: None }
    }

    pub(super) fn screen_task(&mut self, stand_in: Option<StandIn>) -> Task {
        let mut kinds: Vec<ScreenKind> =
            ScreenKind::ALL.iter().copied().filter(|&kind| self.suits(kind)).collect();
        // Those not met lately, or failing that the one met longest ago.
        let recent = &mut self.saved.recent_kinds;
        let stalest = recent.iter().copied().find(|kind| kinds.contains(kind)).unwrap_or(ScreenKind::ALWAYS);
        kinds.retain(|kind| !recent.contains(kind));
        let kind = kinds.choose(&mut self.rng).copied().unwrap_or(stalest);
        recent.retain(|&met| met != kind);
        recent.push(kind);
        if recent.len() > ScreenKind::ALL.len() * 2 / 3 {
            recent.remove(0);
        }
        Task::Screen { kind, stand_in, example_seed: self.rng.random() }
    }

    /// Whether a challenge that has not begun can still be played as it was chosen.
    pub(super) fn still_suits(&self, task: &Task) -> bool {
        match task {
            Task::Screen { kind, .. } => *kind == ScreenKind::ALWAYS || self.suits(*kind),
            Task::Table { card, partners, .. } => self.card(*card).is_some_and(|card| {
                self.judges().count() >= witnesses_needed(&card)
                    && self.is_willing(self.challenger(), &card)
                    && partners
                        .iter()
                        .all(|&seat| self.member(seat).is_present() && self.is_willing(seat, &card))
            }),
        }
    }

    fn suits(&self, kind: ScreenKind) -> bool {
        kind.suits(self.member(self.challenger()).prefs.without)
            && !self.saved.options.challenges.left_out.contains(&kind)
    }

    fn is_willing(&self, seat: Seat, card: &TableCard) -> bool {
        !(card.physical && self.member(seat).prefs.no_physical)
    }
}

fn witnesses_needed(card: &TableCard) -> usize {
    card.min_players.saturating_sub(1).max(card.partners).max(1).into()
}
