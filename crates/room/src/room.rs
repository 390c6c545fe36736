//! The way of one input through a room: to the part that it concerns, then to the store and the sockets.

use fatto_bots::review::SavedPlayer;
use fatto_challenges::ScreenInput;
use fatto_rules::Record;

use crate::{
    BotLevel, BotTask, Character, ClientId, ClientMessage, Door, Input, Millis, Options, Output, PlayerId,
    Refusal, TokenHash,
    broadcast::Broadcast,
    challenge::Onlooker,
    draws::Draws,
    people::{Member, People, Roster},
    play::{Action, Prompt},
    seating::Bot,
    settings::Settings,
    stored::{self, Archive, Interrupted, RestoreError},
    table::{Due, Scene, Table},
};

pub struct Room {
    people: People,
    table: Table,
    archive: Archive,
    broadcast: Broadcast,
    now: Millis,
}

/// A game that is over, with nothing secret any more but the seed in its record.
pub struct FinishedGame<'a> {
    /// Which of the room's games it is.
    pub number: u32,
    /// By seat. A namesake's name has its number after it.
    pub players: Vec<SavedPlayer>,
    pub record: &'a Record,
}

impl Room {
    /// An empty room. All of its chance comes from `entropy`, which must be secret.
    pub fn new(entropy: [u8; 32], now: Millis) -> Room {
        let mut draws = Draws::new(entropy, Vec::new(), Default::default());
        let lobby = Scene::Lobby(Box::new(Prompt::new(0, &mut draws, now)));
        Room::of(Roster::default(), Table::new(Settings::default(), draws, 0, lobby), Archive::default(), now)
    }

    /// The room as it was last stored, with nobody connected and every deadline starting afresh. A challenge
    /// that was running is ready to be started again, since the host's failure cut its player off.
    pub fn restore(
        snapshot: &str,
        history: &[String],
        entropy: [u8; 32],
        now: Millis,
    ) -> Result<Room, RestoreError> {
        Ok(Room::holding(stored::read(snapshot, history, entropy, now, Interrupted::StartsAgain)?, now))
    }

    /// The same for a host that lets go of rooms in the ordinary way, as a page does when it is reloaded.
    /// A running challenge goes on, so `now` must be on the clock that the room had before.
    pub fn resume(
        snapshot: &str,
        history: &[String],
        entropy: [u8; 32],
        now: Millis,
    ) -> Result<Room, RestoreError> {
        Ok(Room::holding(stored::read(snapshot, history, entropy, now, Interrupted::GoesOn)?, now))
    }

    fn holding((roster, table, seq): (Roster, Table, u64), now: Millis) -> Room {
        let archive = Archive::holding(seq, &roster, &table);
        Room::of(roster, table, archive, now)
    }

    fn of(roster: Roster, table: Table, archive: Archive, now: Millis) -> Room {
        Room { people: People::new(roster, now), broadcast: Broadcast::new(&table), table, archive, now }
    }

    /// When to send [`Input::Tick`]. With nobody connected there is no such time, but for a started challenge.
    pub fn next_deadline(&self) -> Option<Millis> {
        let game = self.table.next_due(&self.people.seating(), self.now).map(|(at, _)| at);
        game.into_iter().chain(self.people.next_deadline()).min()
    }

    /// What someone who is about to join should know.
    pub fn door(&self) -> Door {
        self.people.door()
    }

    /// Whether the token holds a seat, asks for one, or can take one back.
    pub fn knows(&self, token: &TokenHash) -> bool {
        self.people.knows(token)
    }

    /// Whether a game is under way, paused or not, or a roadblock.
    pub fn is_playing(&self) -> bool {
        self.table.running().is_some() || self.table.roadblock().is_some()
    }

    /// The refusal that [`Input::SetPack`] would get, so that a pack need not be read first.
    pub fn may_set_pack(&self, token: &TokenHash) -> Result<(), Refusal> {
        self.require_host(Some(self.people.roster().holder_of(token)?))?;
        self.table.require_no_running_game()
    }

    /// The room's game, for someone who played in it, once it is over.
    pub fn finished_game(&self, token: &TokenHash) -> Result<FinishedGame<'_>, Refusal> {
        let roster = self.people.roster();
        roster.seat_of(roster.holder_of(token)?).ok_or(Refusal::NotSeated)?;
        self.table.require_no_running_game()?;
        let play = self.table.play().filter(|play| play.deal().has_deck());
        let record = play.ok_or(Refusal::NotNow)?.deal().reviewed_record();
        let seated = roster.members().iter().take(record.start.hands().len());
        let players = seated.map(|member| SavedPlayer {
            name: member.label().to_owned(),
            avatar: member.avatar(),
            bot: member.bot().is_some(),
            character: member.character(),
        });
        Ok(FinishedGame { number: self.table.games_dealt(), players: players.collect(), record })
    }

    /// Takes one input, then does whatever has fallen due. A refused input changes nothing.
    pub fn handle(&mut self, input: Input, now: Millis) -> Result<Output, Refusal> {
        self.now = self.now.max(now);
        let was_running = self.table.running().is_some();
        self.route(input)?;
        let mut output = Output::default();
        self.catch_up(&mut output.bots);
        if let Some(ending) = self.table.ending_to_count().filter(|_| was_running) {
            self.people.count_game(ending);
        }
        output.change = self.archive.update(self.people.roster(), &self.table);
        self.people.flush_into(&mut output);
        self.broadcast.tell(self.archive.seq(), &self.people, &self.table, self.now, &mut output.messages);
        Ok(output)
    }

    fn route(&mut self, input: Input) -> Result<(), Refusal> {
        let now = self.now;
        match input {
            Input::Join { name, avatar, token, beside } => {
                self.people.join(&name, avatar, token, beside.as_ref(), now)?
            }
            Input::Claim { player, token, beside } => {
                self.people.claim(player, token, beside.as_ref(), now)?
            }
            Input::SetPack { token, pack } => {
                self.may_set_pack(&token)?;
                self.table.set_pack(pack);
            }
            Input::Hello { client, token, from, prefs, lean } => {
                self.people.hello(client, token, from, prefs, now)?;
                self.broadcast.greet(client, lean);
                self.broadcast.note_language(client, prefs.map(|prefs| prefs.language));
            }
            Input::Reconnect { client, token, lean } => {
                self.people.connect(client, token, now)?;
                self.broadcast.greet(client, lean);
            }
            Input::Message { client, message: ClientMessage::Ping } => self.people.pong(client),
            Input::Message { client, message } => self.receive(client, message)?,
            Input::Disconnect { client } => self.people.disconnect(client, now),
            Input::BotMove { prompt, seat, choice } => self.table.note_bot_move(prompt, seat, choice),
            Input::Tick => {}
        }
        Ok(())
    }

    fn receive(&mut self, client: ClientId, message: ClientMessage) -> Result<(), Refusal> {
        let sender = self.people.connections().viewer(client).ok_or(Refusal::HelloFirst)?.player();
        if message.prompt().is_some_and(|prompt| prompt != self.table.prompt().number()) {
            return Err(Refusal::StalePrompt);
        }
        let is_echoed = matches!(message, ClientMessage::React { .. } | ClientMessage::Trace { .. });
        self.route_message(client, sender, message)?;
        sender.into_iter().for_each(|player| self.people.note_sign_of_life(player));
        if !is_echoed {
            self.broadcast.answer(client);
        }
        Ok(())
    }

    fn route_message(
        &mut self,
        client: ClientId,
        sender: Option<PlayerId>,
        message: ClientMessage,
    ) -> Result<(), Refusal> {
        use ClientMessage::*;
        let (player, now) = (sender.ok_or(Refusal::NotSeated), self.now);
        match message {
            Hello { .. } | Ping => Err(Refusal::bad_request("`hello` is an input of its own")),
            UnreadableMove { refusal, .. } => Err(refusal),
            Move { choice, .. } => self.act(player?, Action::Move(choice)),
            Hold { .. } => self.act(player?, Action::Hold),
            ChooseAhead { choice, .. } => self.act(player?, Action::ChooseAhead(choice)),
            LookFirst { looking, .. } => self.act(player?, Action::LookFirst(looking)),
            StartChallenge { .. } if self.table.roadblock().is_some() => {
                let player = player?;
                self.table.roadblock_mut()?.note_ready(player, &self.people.seating(), now)?;
                self.people.note_action(player);
                Ok(())
            }
            Answer { step, value, ms, .. } if self.table.roadblock().is_some() => {
                let player = player?;
                self.table.roadblock_mut()?.answer(player, ScreenInput { step, value }, ms, now)?;
                self.people.note_action(player);
                Ok(())
            }
            StartChallenge { .. } => self.act(player?, Action::StartChallenge),
            EndChallenge { .. } => self.act(player?, Action::EndChallenge),
            SwapChallenge { .. } => self.act(player?, Action::SwapChallenge),
            Vote { passed, .. } => self.act(player?, Action::Vote(passed)),
            Answer { step, value, .. } => self.act(player?, Action::Answer(ScreenInput { step, value })),
            Trace { from, points, .. } => self.act(player?, Action::Trace(from, &points)),
            Call { kind, seat } => self.act(player?, Action::Call(kind, seat)),
            Meddle { .. } => self.act(player?, Action::Meddle),
            AnswerAlongside { step, value, .. } => {
                let (who, input) = (Onlooker::of(sender, client), ScreenInput { step, value });
                self.table.answer_alongside(who, input, &self.people.seating(), now)
            }
            Tv => self.people.note_tv(client),
            React { reaction } => self.people.react(player?, reaction, now),
            Profile { name: None, avatar: None, prefs: Some(prefs) } if sender.is_none() => {
                self.broadcast.note_language(client, Some(prefs.language));
                Ok(())
            }
            Profile { name, avatar, prefs } => {
                self.people.edit_profile(player?, name.as_deref(), avatar, prefs)
            }
            Leave => player.map(|player| self.people.leave(player)),
            TakeBack => self.people.take_back(player?),
            WriteCard { text, seconds } => self.table.write_card(player?, &text, seconds),
            EraseCard { card: id } => {
                let author = player?;
                self.table.require_no_running_game()?;
                self.table.withdraw_cards(|card| card.id() == id && card.author() == author);
                Ok(())
            }
            DiscardDrawing { drawing } => {
                let by = player?;
                self.table.gallery_mut().discard(drawing, by, self.people.may_host(by))
            }
            WaveOff => player.and_then(|_| self.table.wave_off()),
            Pause { paused: false } if sender.is_some_and(|player| self.may_resume(player)) => {
                self.table.pause(false, now)
            }
            order => self.route_order(self.require_host(sender)?, order),
        }
    }

    fn route_order(&mut self, host: PlayerId, order: ClientMessage) -> Result<(), Refusal> {
        use ClientMessage::*;
        let (seating, now) = (self.people.seating(), self.now);
        match order {
            Configure { rules, options } => {
                self.table.require_no_running_game()?;
                self.require_first_player(options.as_ref())?;
                self.table.configure(rules, options)?;
            }
            AddBot { bot, character } => self.add_bot(bot, character)?,
            Remove { player } => self.people.remove(host, player, now)?,
            Reorder { players } => {
                self.table.require_no_running_game().and_then(|()| self.people.reorder(&players))?
            }
            Seen { cards } => self.table.add_seen(&cards),
            ClearCards { player } => {
                self.people.roster().get(player).ok_or(Refusal::NoSuchPlayer)?;
                self.table.withdraw_cards(|card| card.author() == player);
            }
            Lock { locked } => self.people.lock(locked),
            MakeHost { player } => self.people.give_room(host, player)?,
            AnswerClaim { claim, granted } => self.people.answer_claim(host, claim, granted, now)?,
            Start => {
                self.table.start(&self.people.roster().staying_ids(), &seating, now)?;
                self.people.deal_in();
            }
            StartTutorial if self.table.play().is_none() && self.people.roster().members().len() == 1 => {
                self.add_bot(BotLevel::Easy, None)?;
                self.table.start_tutorial(now);
                self.people.deal_in();
            }
            Retry { step, choice } => {
                let seat = self.people.roster().seat_of(host).ok_or(Refusal::NotSeated)?;
                self.table.retry(seat, step, choice, &seating, now)?;
                self.people.note_action(host);
            }
            EndGame if self.table.give_up_retry(now) || self.table.call_off_roadblock() => {}
            Lobby | EndGame => {
                if order == Lobby {
                    self.table.require_nobody_still_in(&seating)?;
                }
                self.table.clear(now);
                self.people.clear_table();
            }
            Pause { paused } => self.table.pause(paused, now)?,
            // A host makes their own moves.
            MoveFor { player, .. } if player != host => {
                let seat = self.people.roster().seat_of(player).ok_or(Refusal::NoSuchPlayer)?;
                self.table.hurry(seat, &seating, now)?;
            }
            Skip => self.table.skip(&seating)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn add_bot(&mut self, level: BotLevel, character: Option<Character>) -> Result<(), Refusal> {
        self.table.require_no_running_game()?;
        self.people.add_bot(Bot { level, character })
    }

    fn act(&mut self, player: PlayerId, action: Action) -> Result<(), Refusal> {
        let seat = self.people.roster().seat_of(player).ok_or(Refusal::NotSeated)?;
        self.table.act(seat, action, &self.people.seating(), self.now)?;
        self.people.note_action(player);
        Ok(())
    }

    fn catch_up(&mut self, tasks: &mut Vec<BotTask>) {
        let now = self.now;
        self.people.settle(now);
        self.table
            .keep_first_player_if(|first| self.people.roster().staying().any(|member| member.id() == first));
        // Whoever left a game may come back to it, so their cards stay for as long as their seat does.
        self.table.withdraw_cards(|card| {
            self.people.roster().get(card.author()).and_then(Member::person).is_none()
        });
        self.table.follow_people(|player| self.people.roster().now_known_as(player));
        let mut seating = self.people.seating();
        loop {
            self.table.settle(self.people.is_anyone_connected(), &seating, now, tasks);
            let Some((_, due)) = self.table.next_due(&seating, now).filter(|&(at, _)| at <= now) else {
                return;
            };
            if let Due::Game(due) = due
                && let Some(seat) = due.missed_by()
            {
                self.people.note_missed_deadline(seat);
                seating = self.people.seating();
            }
            self.table.advance(due, &seating, now);
        }
    }

    fn require_host(&self, sender: Option<PlayerId>) -> Result<PlayerId, Refusal> {
        sender.filter(|&player| self.people.may_host(player)).ok_or(Refusal::NotHost)
    }

    fn require_first_player(&self, options: Option<&Options>) -> Result<(), Refusal> {
        let first = options.and_then(|options| options.first);
        first.map_or(Ok(()), |id| self.people.roster().get(id).map(drop).ok_or(Refusal::NoSuchPlayer))
    }

    fn may_resume(&self, player: PlayerId) -> bool {
        let since = self.table.play().and_then(|play| play.paused_since());
        since.and_then(|since| self.people.resume_in_ms(player, since, self.now)) == Some(0)
    }
}
