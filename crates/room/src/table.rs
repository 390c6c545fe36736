//! The table of a room: its settings, and the lobby or the game that is on it.

mod forfeit;
mod night;

use fatto_challenges::{Pack, ScreenInput, Seen};
use fatto_rules::{Game, IllegalMove, Move, Rules, Seat, SetupError};

use crate::{
    BotTask, Drawing, Ending, Millis, Options, PlayerId, Refusal,
    challenge::{self, Onlooker},
    draws::Draws,
    gallery::{Gallery, path_of},
    night::Night,
    own_cards::Written,
    play::{self, Action, Deal, Flow, Play, Prompt, Script, Surroundings, tutorial},
    seating::Seating,
    settings::Settings,
};

pub(crate) enum Scene {
    /// A lobby has a prompt too, so that a move from the last game is stale.
    Lobby(Box<Prompt>),
    Game(Box<Play>),
}

#[derive(Clone, Copy)]
pub(crate) enum Due {
    Game(play::Due),
    Roadblock,
}

pub(crate) struct Table {
    settings: Settings,
    draws: Draws,
    games_dealt: u32,
    /// Who started the last game, if the start rotates.
    last_starter: Option<PlayerId>,
    scene: Scene,
    gallery: Gallery,
    night: Option<Night>,
    /// The number of the last game whose forfeit was let go.
    waved_off: Option<u32>,
}

impl Table {
    pub(crate) fn new(settings: Settings, draws: Draws, games_dealt: u32, scene: Scene) -> Table {
        Table {
            settings,
            draws,
            games_dealt,
            last_starter: None,
            gallery: Gallery::default(),
            scene,
            night: None,
            waved_off: None,
        }
    }

    pub(crate) fn with_last_starter(self, last_starter: Option<PlayerId>) -> Table {
        Table { last_starter, ..self }
    }

    pub(crate) fn with_gallery(self, gallery: Gallery) -> Table {
        Table { gallery, ..self }
    }

    pub(crate) fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    pub(crate) fn gallery_mut(&mut self) -> &mut Gallery {
        &mut self.gallery
    }

    pub(crate) fn last_starter(&self) -> Option<PlayerId> {
        self.last_starter
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn draws(&self) -> &Draws {
        &self.draws
    }

    pub(crate) fn games_dealt(&self) -> u32 {
        self.games_dealt
    }

    /// Also once the game is over.
    pub(crate) fn play(&self) -> Option<&Play> {
        if let Scene::Game(play) = &self.scene { Some(play) } else { None }
    }

    pub(crate) fn running(&self) -> Option<&Play> {
        self.play().filter(|play| play.is_running())
    }

    pub(crate) fn ending(&self) -> Option<&Ending> {
        self.play()?.deal().ending()
    }

    /// A first game that is back after a retry was counted when it ended.
    pub(crate) fn ending_to_count(&self) -> Option<&Ending> {
        self.play().map(Play::deal).filter(|deal| deal.retry().is_none())?.ending()
    }

    pub(crate) fn prompt(&self) -> &Prompt {
        match &self.scene {
            Scene::Lobby(prompt) => prompt,
            Scene::Game(play) => play.prompt(),
        }
    }

    pub(crate) fn surroundings<'a>(&'a self, seating: &'a Seating, now: Millis) -> Surroundings<'a> {
        Surroundings { seating, settings: &self.settings, now }
    }

    pub(crate) fn require_no_running_game(&self) -> Result<(), Refusal> {
        if self.running().is_some() { Err(Refusal::GameRunning) } else { Ok(()) }
    }

    pub(crate) fn require_nobody_still_in(&self, seating: &Seating) -> Result<(), Refusal> {
        self.require_no_roadblock()?;
        if self.running().is_some_and(|play| !play.has_only_bots(seating)) {
            Err(Refusal::GameRunning)
        } else {
            Ok(())
        }
    }

    /// The next game, for these players by seat.
    pub(crate) fn next_game(&self, players: &[PlayerId]) -> Result<Game, SetupError> {
        let setup = self.settings.setup(players, self.next_start(players.len()));
        Game::deal(&setup, self.draws.seed_of_game(self.games_dealt + 1))
    }

    pub(crate) fn next_due(&self, seating: &Seating, now: Millis) -> Option<(Millis, Due)> {
        match self.roadblock() {
            Some(roadblock) => Some((roadblock.next_due(seating)?, Due::Roadblock)),
            None => {
                self.play()?.next_due(self.surroundings(seating, now)).map(|(at, due)| (at, Due::Game(due)))
            }
        }
    }

    pub(crate) fn configure(
        &mut self,
        rules: Option<Rules>,
        options: Option<Options>,
    ) -> Result<(), Refusal> {
        self.require_no_roadblock()?;
        self.settings.configure(rules, options)
    }

    pub(crate) fn set_pack(&mut self, pack: Option<Pack>) {
        self.settings.set_pack(pack);
    }

    pub(crate) fn add_seen(&mut self, elsewhere: &Seen) {
        self.draws.add_seen(elsewhere);
    }

    pub(crate) fn write_card(&mut self, author: PlayerId, text: &str, seconds: u16) -> Result<(), Refusal> {
        self.require_no_running_game()?;
        if !self.settings.options().challenges.own_cards {
            return Err(Refusal::OwnCardsOff);
        }
        self.settings.own_cards_mut().write(author, text, seconds)
    }

    /// One whose clock has started is still played to its end.
    pub(crate) fn withdraw_cards(&mut self, is_unwanted: impl Fn(&Written) -> bool) {
        self.settings.own_cards_mut().withdraw(is_unwanted);
    }

    pub(crate) fn keep_first_player_if(&mut self, is_staying: impl FnOnce(PlayerId) -> bool) {
        self.settings.keep_first_player_if(is_staying);
    }

    pub(crate) fn start(
        &mut self,
        players: &[PlayerId],
        seating: &Seating,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.require_nobody_still_in(seating)?;
        let game = self.next_game(players)?;
        self.last_starter = self.settings.rotates_start().then(|| players[usize::from(game.turn())]);
        self.open_round();
        self.lay(Deal::new(game, Script::Free), now);
        Ok(())
    }

    pub(crate) fn start_tutorial(&mut self, now: Millis) {
        let game = tutorial::deal(self.draws.seed_of_game(self.games_dealt + 1));
        self.night = None;
        self.lay(Deal::new(game, Script::Tutorial), now);
    }

    /// Only for someone who played against bots alone, since it takes the whole table. Not in a night.
    pub(crate) fn retry(
        &mut self,
        seat: Seat,
        step: u32,
        choice: Move,
        seating: &Seating,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.require_no_running_game()?;
        let deal = self.play().map(Play::deal).filter(|deal| deal.has_deck() && !deal.is_tutorial());
        let deal = deal.filter(|_| self.night.is_none()).ok_or(Refusal::NotNow)?;
        let mut others = (0..deal.game().hands().len() as Seat).filter(|&other| other != seat);
        if seating.staying_people() != 1 || others.any(|other| seating.at(other).bot().is_none()) {
            return Err(Refusal::NotNow);
        }
        let seed = self.draws.seed_of_game(self.games_dealt + 1);
        self.lay(deal.tried_again(step, seat, choice, seed).ok_or(Refusal::NotNow)?, now);
        Ok(())
    }

    /// Puts the first game back in place of a running retry, and says whether there was one.
    pub(crate) fn give_up_retry(&mut self, now: Millis) -> bool {
        let first = self.running().and_then(|play| play.deal().first_game());
        first.map(|deal| self.lay(deal, now)).is_some()
    }

    pub(crate) fn clear(&mut self, now: Millis) {
        self.night = self.night.take().and_then(Night::off_the_table);
        if let Scene::Game(play) = &self.scene {
            self.scene = Scene::Lobby(Box::new(play.prompt().next(&mut self.draws, now)));
        }
    }

    pub(crate) fn act(
        &mut self,
        seat: Seat,
        action: Action,
        seating: &Seating,
        now: Millis,
    ) -> Result<(), Refusal> {
        let (play, around, draws) = self.game(seating, now).map_err(|refusal| match action {
            Action::Move(_) => IllegalMove::WrongPhase.into(),
            _ => refusal,
        })?;
        play.act(seat, action, around, draws)
    }

    pub(crate) fn answer_alongside(
        &mut self,
        who: Onlooker,
        input: ScreenInput,
        seating: &Seating,
        now: Millis,
    ) -> Result<(), Refusal> {
        let (play, around, _) = self.game(seating, now)?;
        play.answer_alongside(who, input, around)
    }

    pub(crate) fn pause(&mut self, paused: bool, now: Millis) -> Result<(), Refusal> {
        self.play_mut()?.pause(paused, now)
    }

    pub(crate) fn skip(&mut self, seating: &Seating) -> Result<(), Refusal> {
        self.play_mut()?.skip(seating)
    }

    pub(crate) fn hurry(&mut self, seat: Seat, seating: &Seating, now: Millis) -> Result<(), Refusal> {
        let (play, around, _) = self.game(seating, now)?;
        play.hurry(seat, around)
    }

    /// A late answer does nothing.
    pub(crate) fn note_bot_move(&mut self, prompt: u64, seat: Seat, choice: Move) {
        if let Some(play) = self.play_mut().ok().filter(|play| play.prompt().number() == prompt) {
            play.note_bot_move(seat, choice);
        }
    }

    /// Follows what has changed among the people, and asks the bots whose turn it is.
    pub(crate) fn settle(
        &mut self,
        is_watched: bool,
        seating: &Seating,
        now: Millis,
        tasks: &mut Vec<BotTask>,
    ) {
        if let Ok((play, around, _)) = self.game(seating, now) {
            play.settle(is_watched, around);
            play.ask_bots(around, tasks);
            if let Some(drawn) = play.challenge().and_then(|challenge| challenge.stage().table_task()) {
                let id = drawn.card.id;
                self.settings.own_cards_mut().note_drawn(id);
            }
        }
        if let (Some(night), Scene::Game(play)) = (&mut self.night, &self.scene) {
            let around = Surroundings { seating, settings: &self.settings, now };
            night.settle(play.deal(), is_watched, around, &mut self.draws);
        }
    }

    pub(crate) fn advance(&mut self, due: Due, seating: &Seating, now: Millis) {
        match (due, &mut self.night) {
            (Due::Game(due), _) => self.advance_game(due, seating, now),
            (Due::Roadblock, Some(night)) => {
                night.advance(Surroundings { seating, settings: &self.settings, now }, &mut self.draws)
            }
            (Due::Roadblock, None) => {}
        }
    }

    fn advance_game(&mut self, due: play::Due, seating: &Seating, now: Millis) {
        if let play::Due::Challenge(seat, challenge::Due::Verdict(passed)) = due
            && let Some(drawing) = self.drawing(seating.at(seat).id, passed)
        {
            self.gallery.hang(drawing);
        }
        if let Ok((play, around, draws)) = self.game(seating, now) {
            play.advance(due, around, draws);
        }
    }

    /// What has been drawn for the card on the table, if anything.
    fn drawing(&self, author: PlayerId, passed: bool) -> Option<Drawing> {
        let challenge = self.play()?.challenge().filter(|challenge| !challenge.trace().is_empty())?;
        // A page's engine deals in only some languages, and the gallery may be read in any.
        let subject = challenge.stage().table_task()?.card.subject()?.for_readers(|_| true);
        Some(Drawing {
            id: self.prompt().number(),
            game: self.games_dealt,
            author,
            subject,
            passed,
            path: path_of(challenge.trace()),
        })
    }

    fn lay(&mut self, deal: Deal, now: Millis) {
        let number = self.prompt().number() + 1;
        let prompt = Prompt::new(number, &mut self.draws, now);
        self.games_dealt += 1;
        self.scene = Scene::Game(Box::new(Play::new(deal, prompt, None, Flow::Running)));
    }

    fn play_mut(&mut self) -> Result<&mut Play, Refusal> {
        if let Scene::Game(play) = &mut self.scene { Ok(play) } else { Err(Refusal::NotNow) }
    }

    fn game<'a>(
        &'a mut self,
        seating: &'a Seating,
        now: Millis,
    ) -> Result<(&'a mut Play, Surroundings<'a>, &'a mut Draws), Refusal> {
        let Scene::Game(play) = &mut self.scene else { return Err(Refusal::NotNow) };
        Ok((play, Surroundings { seating, settings: &self.settings, now }, &mut self.draws))
    }
}
