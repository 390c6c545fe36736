//! Setting a game up, beginning it, and what is left when it ends.

use fatto_challenges::Pack;
use fatto_rules::{Game, MIN_PLAYERS, Record, Rules, Seat, Seed, Setup, SetupError};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;

use super::Room;
use crate::{BotLevel, Options, Refusal, TokenHash, tutorial};

/// A game that is over, with nothing secret any more but the seed in its record.
#[non_exhaustive]
pub struct FinishedGame<'a> {
    /// Which of the room's games it is.
    pub number: u32,
    /// By seat: name, avatar, and the level of a bot.
    pub players: Vec<(&'a str, u8, Option<BotLevel>)>,
    pub record: &'a Record,
}

impl Room {
    /// The room's game, for someone who played in it, once it is over.
    pub fn finished_game(&self, token: &TokenHash) -> Result<FinishedGame<'_>, Refusal> {
        self.seat_at(self.holder_of(token)?).ok_or(Refusal::NotSeated)?;
        self.require_no_running_game()?;
        let record = self.record.as_ref().ok_or(Refusal::NotNow)?;
        let seated = self.saved.members.iter().take(record.start.hands().len());
        let players = seated.map(|member| (member.name.as_str(), member.avatar, member.bot)).collect();
        Ok(FinishedGame { number: self.saved.games_dealt, players, record })
    }

    pub(super) fn configure(
        &mut self,
        rules: Option<Rules>,
        options: Option<Options>,
    ) -> Result<(), Refusal> {
        self.require_no_running_game()?;
        let options = options.map(Options::checked).transpose()?;
        if options.as_ref().and_then(|options| options.first).is_some_and(|id| self.place_of(id).is_none()) {
            return Err(Refusal::NoSuchPlayer);
        }
        if let Some(rules) = rules {
            // A deck that fails the smallest table fails them all. Others are checked at the deal.
            let mut smallest = Setup::new(MIN_PLAYERS);
            smallest.rules = rules;
            Game::deal(&smallest, 0.into())?;
        }
        let saved = self.change();
        saved.rules = rules.unwrap_or(saved.rules);
        if let Some(options) = options {
            saved.options = options;
        }
        Ok(())
    }

    pub(super) fn set_pack(&mut self, token: &TokenHash, pack: Option<Pack>) -> Result<(), Refusal> {
        if Some(self.saved.members[self.holder_of(token)?].id) != self.host() {
            return Err(Refusal::NotHost);
        }
        self.require_no_running_game()?;
        self.pack = pack;
        self.outbox.changed = true;
        self.outbox.rewrite_history = true;
        Ok(())
    }

    pub(super) fn start(&mut self) -> Result<(), Refusal> {
        self.require_nobody_still_in()?;
        let game = self.deal()?;
        self.lay_table(Some(game));
        Ok(())
    }

    pub(super) fn start_tutorial(&mut self) -> Result<(), Refusal> {
        if self.saved.game.is_some() || self.saved.members.len() != 1 {
            return Err(Refusal::NotNow);
        }
        self.add_bot(BotLevel::Easy)?;
        self.lay_table(Some(tutorial::deal(self.next_seed())));
        self.change().tutorial = true;
        Ok(())
    }

    pub(super) fn return_to_lobby(&mut self) -> Result<(), Refusal> {
        self.require_nobody_still_in()?;
        self.lay_table(None);
        Ok(())
    }

    pub(super) fn deal(&self) -> Result<Game, SetupError> {
        let mut setup = Setup::new(self.staying().count());
        setup.rules = self.saved.rules;
        let first = self.staying().position(|member| Some(member.id) == self.saved.options.first);
        setup.first = first.map(|place| place as Seat);
        if let Some(challenges) = self.challenge_deck() {
            setup.challenges = challenges;
        }
        Game::deal(&setup, self.next_seed())
    }

    /// Each deal has a stream to itself, so it does not depend on what else the room has drawn.
    fn next_seed(&self) -> Seed {
        let mut dealer = ChaCha20Rng::from_seed(self.rng.get_seed());
        dealer.set_stream(u64::from(self.saved.games_dealt) + 1);
        dealer.random::<[u8; 32]>().into()
    }

    fn lay_table(&mut self, game: Option<Game>) {
        self.drop_those_gone();
        self.record = game.clone().map(|start| Record { start, steps: Vec::new() });
        self.outbox.rewrite_history = true;
        self.skipping = false;
        let saved = self.change();
        saved.games_dealt += u32::from(game.is_some());
        (saved.game, saved.challenge, saved.paused, saved.tutorial) = (game, None, false, false);
        for member in &mut saved.members {
            (member.autopilot, member.missed) = (false, 0);
        }
        self.open_prompt();
    }

    pub(super) fn require_no_running_game(&self) -> Result<(), Refusal> {
        if self.running_game().is_some() { Err(Refusal::GameRunning) } else { Ok(()) }
    }

    fn require_nobody_still_in(&self) -> Result<(), Refusal> {
        if self.only_bots_are_in() { Ok(()) } else { self.require_no_running_game() }
    }
}
