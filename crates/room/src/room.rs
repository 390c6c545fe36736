//! The state of a room, and the way of one input through it. Each submodule holds one part of its work.

mod bots;
mod challenge;
mod connections;
mod dealing;
mod play;
mod schedule;
mod seating;
mod states;
mod storage;

use std::mem;

use fatto_challenges::Pack;
use fatto_rules::{Game, MAX_PLAYERS, Record, Seat, Seats};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;

use self::{bots::Thought, challenge::Run, connections::Client, storage::Saved};
pub use self::{dealing::FinishedGame, storage::RestoreError};
use crate::{
    ClientId, ClientMessage, Input, Millis, Output, PlayerId, Refusal, ServerMessage, member::Member,
    stopwatch::Stopwatch,
};

pub struct Room {
    saved: Saved,
    // These two are stored as history, so that a move does not write them again.
    pack: Option<Pack>,
    record: Option<Record>,

    // A restart forgets the rest.
    clients: Vec<Client>,
    prompt: Prompt,
    skipping: bool,
    rng: ChaCha20Rng,
    now: Millis,
    outbox: Outbox,
}

/// How the decision being asked for is going.
struct Prompt {
    clock: Stopwatch,
    /// Who has allowed. The engine is told only when all have, so that a snapshot never holds it.
    allowed: Seats,
    /// The people for whom the host has asked a bot to answer.
    handed_to_bot: Seats,
    thoughts: [Thought; MAX_PLAYERS],
    /// Drawn for every seat alike, so that no later chance depends on anyone's hand.
    luck: [u64; MAX_PLAYERS],
    run: Option<Box<Run>>,
}

impl Prompt {
    fn new(clock: Stopwatch, rng: &mut ChaCha20Rng) -> Self {
        Prompt {
            clock,
            allowed: Seats::NONE,
            handed_to_bot: Seats::NONE,
            thoughts: [Thought::NotAsked; MAX_PLAYERS],
            luck: rng.random(),
            run: None,
        }
    }
}

/// What the input being handled has done so far.
#[derive(Default)]
struct Outbox {
    changed: bool,
    rewrite_history: bool,
    new_steps: usize,
    tell_all: bool,
    tell_seats: Seats,
    greet: Option<ClientId>,
    output: Output,
}

impl Room {
    /// An empty room. All of its chance comes from `entropy`, which must be secret.
    pub fn new(entropy: [u8; 32], now: Millis) -> Room {
        let mut rng = ChaCha20Rng::from_seed(entropy);
        Room {
            saved: Saved::new(),
            pack: None,
            record: None,
            clients: Vec::new(),
            prompt: Prompt::new(Stopwatch::stopped(now), &mut rng),
            skipping: false,
            rng,
            now,
            outbox: Outbox::default(),
        }
    }

    /// Takes one input, then does whatever has fallen due. A refused input changes nothing.
    pub fn handle(&mut self, input: Input, now: Millis) -> Result<Output, Refusal> {
        self.now = self.now.max(now);
        let (was_solo, host) = (self.is_solo(), self.host());
        match input {
            Input::Join { name, avatar, token } => self.join(&name, avatar, token)?,
            Input::SetPack { token, pack } => self.set_pack(&token, pack)?,
            Input::Hello { client, token, prefs } => self.hello(client, token, prefs)?,
            Input::Message { client, message } => self.receive(client, message)?,
            Input::Disconnect { client } => self.disconnect(client),
            Input::BotMove { prompt, seat, choice } => self.note_bot_move(prompt, seat, choice),
            Input::Tick => {}
        }
        // Whoever was alone has had no deadline, and must not find it already past.
        if was_solo && !self.is_solo() {
            self.prompt.clock.reset(self.now);
        }
        self.prompt.clock.set_running(!self.saved.paused && !self.clients.is_empty(), self.now);
        self.catch_up();
        self.outbox.tell_all |= host != self.host();
        Ok(self.finish())
    }

    fn receive(&mut self, client: ClientId, message: ClientMessage) -> Result<(), Refusal> {
        use ClientMessage::*;
        if message == Ping {
            self.send(client, &ServerMessage::Pong);
            return Ok(());
        }
        let sender = self.clients.iter().find(|known| known.id == client).ok_or(Refusal::HelloFirst)?.player;
        if message.prompt().is_some_and(|prompt| prompt != self.saved.prompt) {
            return Err(Refusal::StalePrompt);
        }
        let place = sender.and_then(|id| self.place_of(id)).ok_or(Refusal::NotSeated);
        let seat = place.clone().and_then(|place| self.seat_at(place).ok_or(Refusal::NotSeated));
        let host = if sender.is_some() && sender == self.host() { Ok(()) } else { Err(Refusal::NotHost) };
        match message {
            Hello { .. } | Ping => Err(Refusal::bad_request("`hello` is an input of its own")),
            Move { choice, .. } => self.player_moves(seat?, choice),
            UnreadableMove { refusal, .. } => Err(refusal),
            StartChallenge { .. } => self.start_challenge(seat?),
            EndChallenge { .. } => self.end_challenge(seat?),
            Vote { passed, .. } => self.vote(seat?, passed),
            Answer { step, value, .. } => self.answer(seat?, step, value),
            React { reaction } => self.react(place?, reaction),
            Profile { name, avatar, prefs } => self.edit_profile(place?, name.as_deref(), avatar, prefs),
            Leave => place.map(|place| self.leave(place)),
            TakeBack => self.take_back(place?),
            Configure { rules, options } => host.and_then(|()| self.configure(rules, options)),
            AddBot { bot } => host.and_then(|()| self.add_bot(bot)),
            Remove { player } => host.and_then(|()| self.remove(player)),
            Reorder { players } => host.and_then(|()| self.reorder(&players)),
            Lock { locked } => host.map(|()| self.change().locked = locked),
            MakeHost { player } => host.and_then(|()| self.make_host(player)),
            Start => host.and_then(|()| self.start()),
            StartTutorial => host.and_then(|()| self.start_tutorial()),
            Lobby => host.and_then(|()| self.return_to_lobby()),
            Pause { paused } => host.and_then(|()| self.pause(paused)),
            MoveFor { player, .. } => host.and_then(|()| self.hand_prompt_to_bot(player)),
            Skip => host.and_then(|()| self.skip()),
        }
    }

    fn finish(&mut self) -> Output {
        // A new room is stored even while it is empty.
        if self.outbox.changed || self.saved.seq == 0 {
            self.saved.seq += 1;
            self.outbox.output.change = Some(self.change_to_store());
            self.outbox.tell_all = true;
        }
        let mut outbox = mem::take(&mut self.outbox);
        self.write_states(&mut outbox);
        outbox.output
    }

    /// The stored state, for a change that everyone is then told of.
    fn change(&mut self) -> &mut Saved {
        self.outbox.changed = true;
        &mut self.saved
    }

    fn open_prompt(&mut self) {
        self.change().prompt += 1;
        self.prompt = Prompt::new(self.prompt.clock, &mut self.rng);
        self.prompt.clock.reset(self.now);
    }

    fn send(&mut self, client: ClientId, message: &ServerMessage) {
        self.outbox.output.messages.push((client, message.to_json()));
    }

    fn running_game(&self) -> Option<&Game> {
        self.saved.game.as_ref().filter(|game| game.winner().is_none())
    }

    /// Where a player is in the list of members.
    fn place_of(&self, player: PlayerId) -> Option<usize> {
        self.saved.members.iter().position(|member| member.id == player)
    }

    /// Everyone has a seat but those who came after the deal.
    fn seat_at(&self, place: usize) -> Option<Seat> {
        self.saved.game.as_ref().is_none_or(|game| place < game.hands().len()).then_some(place as Seat)
    }

    fn member(&self, seat: Seat) -> &Member {
        &self.saved.members[usize::from(seat)]
    }

    fn is_solo(&self) -> bool {
        self.saved.tutorial || self.saved.members.iter().filter(|member| member.is_guest()).count() == 1
    }

    fn only_bots_are_in(&self) -> bool {
        self.running_game().is_some_and(|game| game.alive().iter().all(|seat| !self.member(seat).is_guest()))
    }

    fn is_skipping(&self) -> bool {
        self.skipping && self.only_bots_are_in()
    }
}
