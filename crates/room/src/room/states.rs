//! Writes each viewer's state, field by field, from what that viewer may know.

use fatto_rules::{Seat, SeenEvent, Step};
use serde_json::value::{RawValue, to_raw_value};

use super::{Outbox, Room};
use crate::{PackInfo, Player, PlayerId, RoomInfo, ServerMessage, State, You, tutorial};

/// How much of the game someone who connects is told.
const LOG_STEPS: usize = 120;

impl Room {
    pub(super) fn write_states(&self, outbox: &mut Outbox) {
        let mut room = None;
        for client in &self.clients {
            let seat = client.player.and_then(|id| self.seat_at(self.place_of(id)?));
            let greeted = outbox.greet == Some(client.id);
            if !(greeted || outbox.tell_all || seat.is_some_and(|seat| outbox.tell_seats.contains(seat))) {
                continue;
            }
            let room = room.get_or_insert_with(|| to_raw_value(&self.info()).expect("it has string keys"));
            let mut state = self.state(client.player, seat, room);
            state.events = seen(self.last_steps(outbox.new_steps), seat);
            state.log = greeted.then(|| seen(self.last_steps(LOG_STEPS), seat));
            outbox.output.messages.push((client.id, ServerMessage::State(&state).to_json()));
        }
    }

    fn state<'a>(&self, player: Option<PlayerId>, seat: Option<Seat>, room: &'a RawValue) -> State<'a> {
        let game = self.saved.game.as_ref();
        let mut view = game.map(|game| game.view(seat));
        if let Some(view) = view.as_mut().filter(|_| !self.saved.options.show_risk) {
            view.risk = None;
        }
        let guided = game.zip(self.record.as_ref()).filter(|_| self.saved.tutorial);
        State {
            seq: self.saved.seq,
            prompt: self.saved.prompt,
            seat,
            you: player.map(|id| You { id, host: self.host() == player }),
            view,
            legal: seat.map(|seat| self.offered_moves(seat)).unwrap_or_default(),
            events: Vec::new(),
            log: None,
            timer: self.timer_for(seat),
            challenge: self.challenge_view(player, seat),
            lesson: guided.map(|(game, record)| tutorial::lesson(game, record)),
            room,
        }
    }

    fn info(&self) -> RoomInfo<'_> {
        let saved = &self.saved;
        let is_playing = |seat| self.running_game().is_some_and(|game| game.alive().contains(seat));
        let players = (0..).zip(&saved.members).map(|(seat, member)| Player {
            id: member.id,
            name: &member.name,
            avatar: member.avatar,
            bot: member.bot,
            wins: member.wins,
            online: member.bot.is_some() || member.is_online(),
            autopilot: member.bot.is_none() && member.is_played_by_bot() && is_playing(seat),
            gone: member.gone,
        });
        RoomInfo {
            players: players.collect(),
            host: self.host(),
            game: saved.games_dealt,
            rules: &saved.rules,
            options: &saved.options,
            pack: (self.pack.as_ref())
                .map(|pack| PackInfo { name: pack.name(), challenges: pack.challenges().len() as u16 }),
            problem: if self.running_game().is_some() { None } else { self.deal().err() },
            locked: saved.locked,
            paused: saved.paused,
            solo: self.is_solo(),
            only_bots: self.only_bots_are_in(),
            skipping: self.is_skipping(),
        }
    }
}

fn seen(steps: &[Step], viewer: Option<Seat>) -> Vec<SeenEvent> {
    steps.iter().flat_map(|step| &step.events).map(|event| event.seen_by(viewer)).collect()
}
