//! The people of a room: keeps the roster, the connections and the claims in step. It knows no cards.

mod claims;
mod connections;
mod member;
mod names;
mod roster;

use fatto_rules::Seat;

use self::claims::{Claims, OpenClaim};
pub(crate) use self::{
    connections::{Connections, Viewer},
    member::{Kind, Member, Person, Score, Standing},
    roster::{LostSeat, Roster},
};
use crate::{
    Claim, ClaimId, ClientId, Door, Ending, Millis, OfflineSeat, Output, PlayerId, Prefs, Reaction, Refusal,
    ServerMessage, TokenHash,
    limits::AVATARS,
    seating::{Bot, Occupant, Presence, Seating},
};

/// How long only the host can end a pause. A dead connection looks alive for far longer.
const HOSTS_PAUSE_MS: Millis = 10_000;

pub(crate) struct People {
    roster: Roster,
    connections: Connections,
    claims: Claims,
}

impl People {
    pub(crate) fn new(roster: Roster, now: Millis) -> People {
        let mut connections = Connections::default();
        for member in roster.members().iter().filter(|member| member.person().is_some()) {
            connections.expect(member.id(), now);
        }
        People { roster, connections, claims: Claims::default() }
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(crate) fn connections(&self) -> &Connections {
        &self.connections
    }

    pub(crate) fn host(&self) -> Option<PlayerId> {
        let is_long_absent = |id| self.connections.presence(id) == Presence::LongAbsent;
        self.roster.host(|id| self.connections.is_online(id), is_long_absent)
    }

    /// An idle owner who gives an order is back.
    pub(crate) fn may_host(&self, player: PlayerId) -> bool {
        let is_staying = self.roster.get(player).is_some_and(Member::is_staying_person);
        is_staying && (Some(player) == self.roster.owner() || Some(player) == self.host())
    }

    /// How long until `player` may end a pause that the host has not.
    pub(crate) fn resume_in_ms(&self, player: PlayerId, paused_since: Millis, now: Millis) -> Option<u32> {
        self.roster.get(player).filter(|member| member.is_staying_person())?;
        let host = self.host().filter(|&host| host != player)?;
        let wait = if self.connections.is_online(host) { HOSTS_PAUSE_MS } else { 0 };
        Some((paused_since + wait).saturating_sub(now) as u32)
    }

    pub(crate) fn seating(&self) -> Seating {
        let occupants = self.roster.members().iter().map(|member| Occupant {
            id: member.id(),
            control: member.control(),
            presence: self.connections.presence(member.id()),
            is_gone: member.is_gone(),
            prefs: member.prefs(),
            phone: self.roster.shared_phone(member),
        });
        let host = self.host().and_then(|host| self.roster.get(host));
        Seating::new(occupants.collect(), host.map(|host| host.prefs().language).unwrap_or_default())
    }

    pub(crate) fn door(&self) -> Door {
        let offline = self.roster.members().iter().filter(|member| self.can_be_claimed(member.id()));
        let offline = offline.map(|member| OfflineSeat {
            id: member.id(),
            name: member.name().to_owned(),
            namesake: member.namesake(),
            avatar: member.avatar(),
        });
        Door { locked: self.roster.is_locked(), full: self.roster.is_full(), offline: offline.collect() }
    }

    /// Whether the token holds a seat, asks for one, or can take one back.
    pub(crate) fn knows(&self, token: &TokenHash) -> bool {
        self.viewer_with(token).is_ok() || self.roster.lost_by(token).is_some()
    }

    /// Those whose claimant is still there.
    pub(crate) fn claims(&self) -> Vec<Claim> {
        let is_awaited =
            |claim: &&OpenClaim| self.connections.clients_of(Viewer::Claimant(claim.id)).count() > 0;
        self.claims
            .iter()
            .filter(is_awaited)
            .map(|claim| Claim { id: claim.id, player: claim.player, beside: claim.neighbour })
            .collect()
    }

    pub(crate) fn join(
        &mut self,
        name: &str,
        avatar: Option<u8>,
        token: TokenHash,
        beside: Option<&TokenHash>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let neighbour = beside.map(|token| self.roster.holder_of(token)).transpose()?;
        // The answer to an earlier join may have been lost.
        if let Ok(player) = self.roster.holder_of(&token) {
            return self.roster.edit_profile(
                player,
                Some(name),
                avatar.filter(|&avatar| avatar < AVATARS),
                None,
            );
        }
        if self.knows(&token) {
            return Err(Refusal::NotNow);
        }
        let player = self.roster.join(name, avatar, token)?;
        self.roster.seat_beside(neighbour, player);
        self.connections.expect(player, now);
        Ok(())
    }

    pub(crate) fn add_bot(&mut self, bot: Bot) -> Result<(), Refusal> {
        self.roster.add_bot(bot).map(drop)
    }

    pub(crate) fn hello(
        &mut self,
        client: ClientId,
        token: Option<TokenHash>,
        from: Option<TokenHash>,
        prefs: Option<Prefs>,
        now: Millis,
    ) -> Result<(), Refusal> {
        if let Some(token) = token.filter(|token| self.viewer_with(token).is_err()) {
            // An owner has only to come back.
            let as_owner = self.roster.lost_by(&token).is_some_and(|lost| lost.was_owner).then_some(token);
            if let Some(from) = from.or(as_owner) {
                let player = self.roster.move_from(&from, token)?;
                let farewell = Refusal::SeatMoved { player, can_take_back: false };
                self.connections.disconnect(client, now);
                self.connections.dismiss_all(Viewer::Player(player), &farewell, now);
                self.connections.expect(player, now);
            }
        }
        if let Some(player) = self.connect(client, token, now)?.player() {
            self.roster.set_prefs(player, prefs);
            self.welcome_back(player);
        }
        Ok(())
    }

    pub(crate) fn connect(
        &mut self,
        client: ClientId,
        token: Option<TokenHash>,
        now: Millis,
    ) -> Result<Viewer, Refusal> {
        let viewer = token.map_or(Ok(Viewer::Spectator), |token| self.viewer_with(&token))?;
        self.connections.connect(client, viewer, now)?;
        Ok(viewer)
    }

    pub(crate) fn disconnect(&mut self, client: ClientId, now: Millis) {
        self.connections.disconnect(client, now);
    }

    pub(crate) fn note_tv(&mut self, client: ClientId) -> Result<(), Refusal> {
        self.connections.note_tv(client)
    }

    pub(crate) fn pong(&mut self, client: ClientId) {
        self.connections.send(client, &ServerMessage::Pong);
    }

    pub(crate) fn react(&mut self, player: PlayerId, reaction: Reaction, now: Millis) -> Result<(), Refusal> {
        self.connections.react(player, reaction, now)
    }

    pub(crate) fn edit_profile(
        &mut self,
        player: PlayerId,
        name: Option<&str>,
        avatar: Option<u8>,
        prefs: Option<Prefs>,
    ) -> Result<(), Refusal> {
        self.roster.edit_profile(player, name, avatar, prefs)
    }

    pub(crate) fn leave(&mut self, player: PlayerId) {
        self.roster.leave(player);
    }

    pub(crate) fn take_back(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if !self.roster.has_room_for(player) {
            return Err(Refusal::RoomFull);
        }
        self.roster.update_standing(player, |_| Standing::Playing);
        Ok(())
    }

    pub(crate) fn remove(&mut self, host: PlayerId, player: PlayerId, now: Millis) -> Result<(), Refusal> {
        self.roster.get(player).ok_or(Refusal::NoSuchPlayer)?;
        if Some(player) == self.roster.owner() && player != host {
            if self.connections.is_online(player) {
                return Err(Refusal::NotOwner);
            }
            self.roster.excuse_owner(player, host);
        }
        self.connections.dismiss_all(Viewer::Player(player), &Refusal::Removed, now);
        self.roster.remove(player);
        Ok(())
    }

    pub(crate) fn give_room(&mut self, host: PlayerId, player: PlayerId) -> Result<(), Refusal> {
        if self.roster.owner() != Some(host) {
            return Err(Refusal::NotOwner);
        }
        self.roster.give_room_to(player)
    }

    pub(crate) fn lock(&mut self, locked: bool) {
        self.roster.lock(locked);
    }

    pub(crate) fn reorder(&mut self, order: &[PlayerId]) -> Result<(), Refusal> {
        self.roster.reorder(order)
    }

    /// A seat has one claim at a time, so that the host knows whom they are answering.
    pub(crate) fn claim(
        &mut self,
        player: PlayerId,
        token: TokenHash,
        beside: Option<&TokenHash>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let neighbour = beside.map(|token| self.roster.holder_of(token)).transpose()?;
        self.roster.get(player).and_then(Member::person).ok_or(Refusal::NoSuchPlayer)?;
        if !self.can_be_claimed(player) {
            return Err(Refusal::NotNow);
        }
        self.decline_claims(|claim| claim.player == player, now);
        self.claims.add(player, token, neighbour, now);
        Ok(())
    }

    pub(crate) fn answer_claim(
        &mut self,
        host: PlayerId,
        id: ClaimId,
        granted: bool,
        now: Millis,
    ) -> Result<(), Refusal> {
        let claim = self.claims.take(|claim| claim.id == id).pop().ok_or(Refusal::NotNow)?;
        if granted {
            self.roster.hand_over(claim.player, claim.token, host);
            self.roster.seat_beside(claim.neighbour, claim.player);
            self.connections.reassign(Viewer::Claimant(id), Viewer::Player(claim.player), now);
            self.welcome_back(claim.player);
        } else {
            self.connections.dismiss_all(Viewer::Claimant(id), &Refusal::ClaimDeclined, now);
        }
        Ok(())
    }

    pub(crate) fn deal_in(&mut self) {
        self.roster.deal_in(|id, standing| match self.connections.presence(id) {
            Presence::Online => Standing::Playing,
            _ if standing == Standing::Away => Standing::Away,
            _ => Standing::Expected,
        });
    }

    pub(crate) fn clear_table(&mut self) {
        self.roster.clear_table();
    }

    pub(crate) fn note_sign_of_life(&mut self, player: PlayerId) {
        if self.connections.is_online(player) {
            self.roster.update_standing(player, Standing::after_sign_of_life);
        }
    }

    /// Whoever acts is at the table, and has their seat back if a bot was minding it.
    pub(crate) fn note_action(&mut self, player: PlayerId) {
        self.roster.update_standing(player, Standing::after_acting);
    }

    pub(crate) fn note_missed_deadline(&mut self, seat: Seat) {
        self.roster.update_standing(self.roster.at(seat).id(), Standing::after_missed_deadline);
    }

    pub(crate) fn count_game(&mut self, ending: &Ending) {
        self.roster.count_game(ending);
    }

    /// Nobody's time runs while nobody is connected.
    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        let deadlines = self.claims.iter().map(|claim| claim.ends).chain(self.connections.next_lapse());
        deadlines.min().filter(|_| self.is_anyone_connected())
    }

    pub(crate) fn is_anyone_connected(&self) -> bool {
        !self.connections.clients().is_empty()
    }

    /// Draws the consequences of the last input, and of the time.
    pub(crate) fn settle(&mut self, now: Millis) {
        self.connections.keep_only(|id| self.roster.get(id).and_then(Member::person).is_some(), now);
        if self.is_anyone_connected() {
            self.connections.let_absences_grow(now);
        }
        for place in 0..self.roster.members().len() {
            let member = &self.roster.members()[place];
            let is_long_absent = self.connections.presence(member.id()) == Presence::LongAbsent;
            if is_long_absent && member.standing() == Some(Standing::Expected) {
                self.roster.update_standing(member.id(), |_| Standing::Away);
            }
        }
        self.roster.settle_ownership(self.host());
        let is_over = |claim: &&OpenClaim| claim.ends <= now || !self.can_be_claimed(claim.player);
        let over: Vec<ClaimId> = self.claims.iter().filter(is_over).map(|claim| claim.id).collect();
        self.decline_claims(|claim| over.contains(&claim.id), now);
    }

    pub(crate) fn flush_into(&mut self, output: &mut Output) {
        self.connections.flush_into(output);
    }

    fn viewer_with(&self, token: &TokenHash) -> Result<Viewer, Refusal> {
        if let Some(claim) = self.claims.with_token(token) {
            return Ok(Viewer::Claimant(claim));
        }
        self.roster.holder_of(token).map(Viewer::Player).map_err(|unknown| match self.roster.lost_by(token) {
            Some(lost) => Refusal::SeatMoved { player: lost.member.id(), can_take_back: true },
            None => unknown,
        })
    }

    fn welcome_back(&mut self, player: PlayerId) {
        let has_room = self.roster.has_room_for(player);
        self.roster.update_standing(player, |standing| match standing {
            Standing::Left if has_room => Standing::Watching,
            other => other.after_sign_of_life(),
        });
    }

    fn can_be_claimed(&self, player: PlayerId) -> bool {
        self.roster.get(player).and_then(Member::person).is_some() && !self.connections.is_online(player)
    }

    fn decline_claims(&mut self, is_over: impl Fn(&OpenClaim) -> bool, now: Millis) {
        for claim in self.claims.take(is_over) {
            self.connections.dismiss_all(Viewer::Claimant(claim.id), &Refusal::ClaimDeclined, now);
        }
    }
}
