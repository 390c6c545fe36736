//! What the host has chosen, and the set-up that it makes.

use std::borrow::Cow;

use fatto_challenges::{Pack, TableCard, table_cards};
use fatto_rules::{ChallengeCard, Game, MIN_PLAYERS, Rules, Setup};

use crate::{Options, PlayerId, Refusal};

/// A pack's cards are numbered from here, above all of ours.
const FIRST_PACK_ID: u16 = 1000;

#[derive(Default)]
pub(crate) struct Settings {
    rules: Rules,
    options: Options,
    pack: Option<Pack>,
    /// Counts the changes of pack, which is too large to compare after every input.
    pack_edition: u64,
}

impl Settings {
    pub(crate) fn restore(rules: Rules, options: Options, pack: Option<Pack>) -> Self {
        Settings { rules, options, pack, pack_edition: 0 }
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

    /// For these players, by seat, of whom `people` are no bots.
    pub(crate) fn setup(&self, players: &[PlayerId], people: usize) -> Setup {
        let mut setup = Setup::new(players.len());
        setup.rules = self.rules;
        setup.first =
            (0..).zip(players).find(|&(_, &id)| Some(id) == self.options.first).map(|(seat, _)| seat);
        if let Some(challenges) = self.challenge_deck(people) {
            setup.challenges = challenges;
        }
        setup
    }

    pub(crate) fn plays_pack_alone(&self) -> bool {
        self.pack.is_some() && self.options.challenges.pack_alone
    }

    pub(crate) fn card(&self, id: u16) -> Option<Cow<'static, TableCard>> {
        match id.checked_sub(FIRST_PACK_ID) {
            Some(index) => {
                let challenge = self.pack.as_ref()?.challenges().get(usize::from(index))?;
                Some(Cow::Owned(TableCard::from_pack(id, challenge)))
            }
            None => table_cards().iter().find(|card| card.id == id).map(Cow::Borrowed),
        }
    }

    /// The table challenges for a game, if it has any.
    pub(crate) fn challenge_deck(&self, people: usize) -> Option<Vec<ChallengeCard>> {
        let options = &self.options.challenges;
        let medium = options.medium()?;
        // Bots cannot take part, so a card for a crowd would only ever be replaced.
        let witnesses = people.saturating_sub(1).max(1);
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
}

pub(crate) fn witnesses_needed(card: &TableCard) -> usize {
    card.min_players.saturating_sub(1).max(card.partners).max(1).into()
}
