//! Who is connected, and as whom.

use super::Room;
use crate::{
    ClientId, Millis, PlayerId, Prefs, Reaction, Refusal, ServerMessage, TokenHash,
    member::{Presence, Token},
};

const MAX_SPECTATORS: u16 = 50;
/// A phone that slept leaves a dead socket behind, so a seat must have room for more than its devices.
const MAX_SOCKETS_A_SEAT: usize = 4;
const REACTION_GAP_MS: Millis = 1_500;

pub(super) struct Client {
    pub(super) id: ClientId,
    /// None for a spectator.
    pub(super) player: Option<PlayerId>,
}

impl Room {
    pub(super) fn hello(
        &mut self,
        client: ClientId,
        token: Option<TokenHash>,
        prefs: Option<Prefs>,
    ) -> Result<(), Refusal> {
        let place = token.map(|token| self.holder_of(&token)).transpose()?;
        let player = place.map(|place| self.saved.members[place].id);
        let others: Vec<ClientId> = self.clients_of(player).filter(|&other| other != client).collect();
        if player.is_none() && others.len() >= MAX_SPECTATORS.into() {
            return Err(Refusal::TooManySpectators { max: MAX_SPECTATORS });
        }

        // After a restart or a network outage everyone comes back at once, and none of them is late.
        if self.clients.is_empty() {
            for member in self.saved.members.iter_mut().filter(|member| member.is_guest()) {
                member.presence = Presence::Dropped(self.now);
            }
        }
        self.clients.retain(|known| known.id != client);
        self.clients.push(Client { id: client, player });
        if player.is_some() && others.len() >= MAX_SOCKETS_A_SEAT {
            self.dismiss(others[0], &Refusal::Replaced);
        }
        self.update_presence();
        if let (Some(place), Some(prefs)) = (place, prefs)
            && self.saved.members[place].prefs != prefs
        {
            self.change().members[place].prefs = prefs;
        }
        self.outbox.greet = Some(client);
        Ok(())
    }

    pub(super) fn disconnect(&mut self, client: ClientId) {
        self.clients.retain(|known| known.id != client);
        self.update_presence();
    }

    /// Tells a socket why, and has it closed.
    pub(super) fn dismiss(&mut self, client: ClientId, reason: &Refusal) {
        self.send(client, &ServerMessage::error(reason));
        self.outbox.output.close.push(client);
        self.disconnect(client);
    }

    /// The sockets of players who are no longer in the room go on watching.
    pub(super) fn make_spectators_of_the_departed(&mut self) {
        for client in &mut self.clients {
            client.player =
                client.player.filter(|&id| self.saved.members.iter().any(|member| member.id == id));
        }
        for surplus in self.clients_of(None).skip(MAX_SPECTATORS.into()).collect::<Vec<_>>() {
            self.dismiss(surplus, &Refusal::TooManySpectators { max: MAX_SPECTATORS });
        }
    }

    pub(super) fn react(&mut self, place: usize, reaction: Reaction) -> Result<(), Refusal> {
        let member = &mut self.saved.members[place];
        if self.now < member.may_react_at {
            return Err(Refusal::RateLimited);
        }
        member.may_react_at = self.now + REACTION_GAP_MS;
        let text = ServerMessage::Reaction { player: member.id, reaction }.to_json();
        self.outbox.output.messages.extend(self.clients.iter().map(|client| (client.id, text.clone())));
        Ok(())
    }

    pub(super) fn holder_of(&self, token: &TokenHash) -> Result<usize, Refusal> {
        let token = Some(Token(*token));
        self.saved.members.iter().position(|member| member.token == token).ok_or(Refusal::UnknownToken)
    }

    /// Oldest first.
    pub(super) fn clients_of(&self, player: Option<PlayerId>) -> impl Iterator<Item = ClientId> {
        self.clients.iter().filter(move |client| client.player == player).map(|client| client.id)
    }

    fn update_presence(&mut self) {
        for member in &mut self.saved.members {
            let online = self.clients.iter().any(|client| client.player == Some(member.id));
            if online != member.is_online() {
                member.presence = if online { Presence::Online } else { Presence::Dropped(self.now) };
                self.outbox.tell_all = true;
            }
        }
    }
}
