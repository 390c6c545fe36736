//! What the host has chosen and the players have written, and the set-up that it makes.

use std::borrow::Cow;

use fatto_challenges::{DeckCard, Pack, TableCard, deck};
use fatto_rules::{CardCounts, Direction, Game, MIN_PLAYERS, Rules, Seat, Setup};

use crate::{Options, PlayerId, Refusal, ScreenReason, own_cards::OwnCards};

/// A pack's cards are numbered from here, above all of ours.
const FIRST_PACK_ID: u16 = 1000;

#[derive(Default)]
pub(crate) struct Settings {
    rules: Rules,
    options: Options,
    pack: Option<Pack>,
    /// Counts the changes of pack, which is too large to compare after every input.
    pack_edition: u64,
    own_cards: OwnCards,
}

impl Settings {
    pub(crate) fn restore(rules: Rules, options: Options, pack: Option<Pack>, own_cards: OwnCards) -> Self {
        Settings { rules, options, pack, pack_edition: 0, own_cards }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn pack(&self) -> Option<&Pack> {
        self.pack.as_ref()
    }

    pub(crate) fn pack_edition(&self) -> u64 {
        self.pack_edition
    }

    pub(crate) fn own_cards(&self) -> &OwnCards {
        &self.own_cards
    }

    pub(crate) fn own_cards_mut(&mut self) -> &mut OwnCards {
        &mut self.own_cards
    }

    pub(crate) fn configure(
        &mut self,
        rules: Option<Rules>,
        options: Option<Options>,
    ) -> Result<(), Refusal> {
        let options = options.map(Options::checked).transpose()?;
        if let Some(rules) = rules {
            // A deck that fails the smallest table fails them all. Others are checked at the deal.
            let mut smallest = Setup::new(MIN_PLAYERS);
            smallest.rules = rules;
            Game::deal(&smallest, 0.into())?;
            self.rules = rules;
        }
        if let Some(options) = options {
            self.options = options;
        }
        Ok(())
    }

    pub(crate) fn set_pack(&mut self, pack: Option<Pack>) {
        self.pack_edition += u64::from(self.pack != pack);
        self.pack = pack;
    }

    pub(crate) fn keep_first_player_if(&mut self, is_staying: impl FnOnce(PlayerId) -> bool) {
        self.options.first = self.options.first.filter(|&first| is_staying(first));
    }

    /// In a short game the order of play counts for more, and there is time for everyone to start one.
    pub(crate) fn rotates_start(&self) -> bool {
        self.rules.first_out_loses || self.rules.first_level > 0 || self.rules.no_deck.is_some()
    }

    pub(crate) fn night_rounds(&self) -> Option<u8> {
        self.options.night.filter(|_| self.rules.first_out_loses).map(|night| night.rounds)
    }

    /// For these players, by seat. `start` is someone, and how many turns after them the game starts.
    /// The room draws the challenges, so the rules get one blank card.
    pub(crate) fn setup(&self, players: &[PlayerId], start: Option<(PlayerId, usize)>) -> Setup {
        let mut setup = Setup::new(players.len());
        setup.rules = self.rules;
        let step =
            if self.rules.direction == Direction::Clockwise { 1 } else { players.len().saturating_sub(1) };
        setup.first = start.and_then(|(from, turns)| {
            Some(((players.iter().position(|&id| id == from)? + turns * step) % players.len()) as Seat)
        });
        let is_for_two = |card: Cow<DeckCard>| usize::from(card.face().min_players) <= MIN_PLAYERS;
        if self.has_only_pack_cards() && !self.cards_anywhere().any(is_for_two) {
            setup.challenges.clear();
        }
        setup
    }

    /// Whoever is alone in the lobby is shown the smallest game.
    pub(crate) fn cards_to_deal(&self, players: usize) -> Option<CardCounts> {
        Setup { rules: self.rules, ..Setup::new(players.max(MIN_PLAYERS)) }.cards().ok()
    }

    pub(crate) fn plays_pack_alone(&self) -> bool {
        self.pack.is_some() && self.options.challenges.pack_alone
    }

    /// The table challenges that suit the place and the host.
    pub(crate) fn cards(&self) -> impl Iterator<Item = Cow<'static, DeckCard>> {
        let options = &self.options.challenges;
        self.cards_anywhere().filter(|card| {
            Some(card.face().needs) <= options.medium() && (options.physical || !card.face().is_physical())
        })
    }

    pub(crate) fn card(&self, id: u16) -> Option<Cow<'static, DeckCard>> {
        // The rules' blank card, which every game asks for.
        (id != 0).then(|| self.cards_anywhere().find(|card| card.face().id == id))?
    }

    /// Why the pack that the host has chosen would give no table challenge to `people`, among `players` in all.
    pub(crate) fn why_pack_is_unplayable(&self, people: usize, players: usize) -> Option<ScreenReason> {
        let has_challenges = self.rules.mode.has_challenges() || self.rules.no_deck.is_some();
        if !self.has_only_pack_cards() || !has_challenges {
            return None;
        }
        if self.options.challenges.own_cards && !self.own_cards.all().is_empty() && people > 1 {
            return None;
        }
        let mut has_cards = false;
        for card in self.cards() {
            if witnesses_needed(card.face()) < people && usize::from(card.face().min_players) <= players {
                return None;
            }
            has_cards = true;
        }
        Some(self.lack(has_cards))
    }

    /// What is missing when the people are too few for every card, or there is no card at all.
    pub(crate) fn lack(&self, has_cards: bool) -> ScreenReason {
        match (has_cards, self.plays_pack_alone()) {
            (false, _) => ScreenReason::NoCardFits,
            (true, true) => ScreenReason::PackNeedsPeople,
            (true, false) => ScreenReason::TooFewPeople,
        }
    }

    fn has_only_pack_cards(&self) -> bool {
        self.plays_pack_alone() && self.options.challenges.medium().is_some()
    }

    fn cards_anywhere(&self) -> impl Iterator<Item = Cow<'static, DeckCard>> {
        let ours = if self.plays_pack_alone() { &[] } else { deck() };
        let theirs = (FIRST_PACK_ID..)
            .zip(self.pack.iter().flat_map(Pack::cards))
            .map(|(id, card)| DeckCard::from_pack(id, card));
        ours.iter().map(Cow::Borrowed).chain(theirs.map(Cow::Owned))
    }
}

pub(crate) fn witnesses_needed(card: &TableCard) -> usize {
    card.min_players.saturating_sub(1).max(card.partners).max(1).into()
}
