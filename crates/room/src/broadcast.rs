//! Who is sent a state. That follows from what has changed since they were last told.

use fatto_challenges::{Language, TracePoint};
use fatto_rules::Seats;

use crate::{
    ClientId, Lasting, Millis, ServerMessage,
    challenge::{Challenge, Onlooker},
    chatter::Chatter,
    lean,
    memo::Memo,
    night::Roadblock,
    people::{People, Viewer},
    play::Play,
    states::States,
    table::Table,
};

struct Listener {
    client: ClientId,
    is_lean: bool,
    /// What they read while they have no seat.
    language: Option<Language>,
    /// Who they were when they were greeted.
    greeted_as: Option<Viewer>,
    /// For a lean client, once greeted.
    held: Option<Box<Lasting>>,
    /// Which edition of the seen cards they have.
    seen_edition: Option<u64>,
    /// The same for the drawings.
    gallery_edition: u64,
    /// A prompt, and how many points of its trace they have.
    traced: (u64, usize),
}

/// What everyone has been told, beside the room's own description.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Public {
    seq: u64,
    challenge_progress: Option<u32>,
    roadblock_edition: Option<u32>,
    judges: Seats,
    holders: Seats,
}

pub(crate) struct Broadcast {
    listeners: Vec<Listener>,
    /// The sender of the message being handled, who is answered even if it changed nothing.
    asker: Option<ClientId>,
    room: Memo,
    public: Public,
    awaited: Seats,
    /// The game's number, and how many of its steps have been told.
    steps: (u32, usize),
    chatter: Chatter,
}

impl Broadcast {
    pub(crate) fn new(table: &Table) -> Self {
        let steps = table.play().map_or(0, |play| play.deal().record().steps.len());
        Broadcast {
            listeners: Vec::new(),
            asker: None,
            room: Memo::default(),
            public: Public::default(),
            awaited: Seats::NONE,
            steps: (table.games_dealt(), steps),
            chatter: Chatter::of_game(table.games_dealt()),
        }
    }

    pub(crate) fn greet(&mut self, client: ClientId, is_lean: bool) {
        self.listeners.retain(|listener| listener.client != client);
        self.listeners.push(Listener {
            client,
            is_lean,
            language: None,
            greeted_as: None,
            held: None,
            seen_edition: None,
            gallery_edition: 0,
            traced: (0, 0),
        });
    }

    pub(crate) fn note_language(&mut self, client: ClientId, language: Option<Language>) {
        if let Some(listener) = self.listeners.iter_mut().find(|listener| listener.client == client) {
            listener.language = language;
        }
    }

    pub(crate) fn answer(&mut self, client: ClientId) {
        self.asker = Some(client);
    }

    pub(crate) fn tell(
        &mut self,
        seq: u64,
        people: &People,
        table: &Table,
        now: Millis,
        messages: &mut Vec<(ClientId, String)>,
    ) {
        let (states, play) = (States::new(people, table, now), table.play());
        let is_room_new = self.room.update(&states.room());
        let public = Public {
            seq,
            challenge_progress: play.and_then(Play::challenge).and_then(Challenge::progress),
            roadblock_edition: table.roadblock().map(Roadblock::edition),
            judges: play.map_or(Seats::NONE, |play| play.judges(states.around())),
            holders: table.prompt().holders(),
        };
        let awaited = play.map_or(Seats::NONE, Play::awaited);
        let steps = play.map_or(&[][..], |play| &play.deal().record().steps);
        let past = play.and_then(|play| play.deal().retry()).map_or(0, |retry| retry.shared);
        let told = if self.steps.0 == table.games_dealt() { self.steps.1 } else { past };
        let news = steps.get(told..).unwrap_or_default();
        if self.steps.0 != table.games_dealt() {
            self.chatter = Chatter::of_game(table.games_dealt());
        }
        let remark = self.chatter.follow(steps, told, people.roster().cast());

        self.listeners.retain_mut(|listener| {
            let Some(viewer) = people.connections().viewer(listener.client) else { return false };
            let seat = viewer.player().and_then(|player| people.roster().seat_of(player));
            // A claimant who is given the seat needs that seat's log.
            let is_new = listener.greeted_as.is_none_or(|was| was != viewer && viewer != Viewer::Spectator);
            // An allow is news only to the seat that it was made for.
            let has_allowed = seat.is_some_and(|seat| self.awaited.contains(seat) != awaited.contains(seat));
            if !(is_new
                || is_room_new
                || public != self.public
                || has_allowed
                || self.asker == Some(listener.client))
            {
                return true;
            }
            let onlooker = Onlooker::of(viewer.player(), listener.client);
            let mut state = states.state(onlooker, listener.language, seq, news, self.room.json());
            state.passing.remark = remark;
            // During a challenge it would give away the prompt that has just been dealt.
            if viewer.player().is_some() && state.lasting.challenge.is_none() {
                let edition = Some(table.draws().seen_edition());
                state.passing.seen = (listener.seen_edition != edition).then(|| table.draws().seen());
                listener.seen_edition = edition;
            }
            if is_new {
                listener.gallery_edition = 0;
            }
            if table.running().is_none() && listener.gallery_edition != table.gallery().edition() {
                state.passing.drawings = Some(table.gallery().drawings());
                listener.gallery_edition = table.gallery().edition();
            }
            let text = match &mut listener.held {
                Some(held) if !is_new => lean::update(held, state, is_room_new),
                held => {
                    state.passing.log = is_new.then(|| states.log(seat));
                    let text = ServerMessage::State(&state).to_json();
                    *held = listener.is_lean.then(|| Box::new(state.lasting));
                    text
                }
            };
            listener.greeted_as = Some(viewer);
            messages.push((listener.client, text));
            true
        });
        (self.asker, self.public, self.awaited) = (None, public, awaited);
        self.steps = (table.games_dealt(), steps.len());
        if let Some(challenge) = play.and_then(Play::challenge) {
            self.relay(table.prompt().number(), challenge.trace(), messages);
        }
    }

    fn relay(&mut self, prompt: u64, trace: &[TracePoint], messages: &mut Vec<(ClientId, String)>) {
        for listener in &mut self.listeners {
            let (of, had) = std::mem::replace(&mut listener.traced, (prompt, trace.len()));
            let from = if of == prompt { had } else { 0 };
            if let Some(points @ [_, ..]) = trace.get(from..) {
                messages.push((listener.client, ServerMessage::Trace { prompt, from, points }.to_json()));
            }
        }
    }
}
