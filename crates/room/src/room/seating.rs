//! Coming, going, and who hosts.

use fatto_rules::MAX_PLAYERS;

use super::Room;
use crate::{
    BotLevel, PlayerId, Prefs, Refusal, TokenHash,
    member::{AVATARS, Member, Presence, Token, checked_name},
};

const BOT_NAMES: [&str; MAX_PLAYERS] = [
    "Bullone",
    "Scintilla",
    "Ferruccio",
    "Rotella",
    "Bottino",
    "Valvola",
    "Roberto",
    "Lampadina",
    "Fusibile",
];

impl Room {
    /// While the host is away the next person stands in, so a host who only stepped out to send the
    /// invitation finds the room still theirs.
    pub(super) fn host(&self) -> Option<PlayerId> {
        let members = &self.saved.members;
        let host = &members[self.place_of(self.saved.host?)?];
        let is_away = host.presence == Presence::LongAbsent || host.is_idle();
        let can_stand_in = |member: &&Member| member.is_guest() && member.is_online() && !member.is_idle();
        Some(if is_away { members.iter().find(can_stand_in).unwrap_or(host).id } else { host.id })
    }

    pub(super) fn join(&mut self, name: &str, avatar: Option<u8>, token: TokenHash) -> Result<(), Refusal> {
        let name = checked_name(name)?;
        if self.saved.locked {
            return Err(Refusal::RoomLocked);
        }
        let presence = Presence::Dropped(self.now);
        let member = self.add_member(name, avatar)?;
        member.token = Some(Token(token));
        member.presence = presence;
        self.ensure_host();
        Ok(())
    }

    pub(super) fn add_bot(&mut self, level: BotLevel) -> Result<(), Refusal> {
        self.require_no_running_game()?;
        let is_free = |name: &&str| self.saved.members.iter().all(|member| member.name != *name);
        let name = BOT_NAMES.into_iter().find(is_free).unwrap_or(BOT_NAMES[0]);
        self.add_member(name.to_owned(), None)?.bot = Some(level);
        Ok(())
    }

    fn add_member(&mut self, name: String, avatar: Option<u8>) -> Result<&mut Member, Refusal> {
        self.require_free_seat()?;
        let unused =
            || (0..AVATARS).find(|&avatar| self.saved.members.iter().all(|other| other.avatar != avatar));
        let avatar = avatar.filter(|&avatar| avatar < AVATARS).or_else(unused).unwrap_or(0);
        let saved = self.change();
        saved.next_player += 1;
        Ok(saved.members.push_mut(Member::new(saved.next_player - 1, name, avatar)))
    }

    fn require_free_seat(&self) -> Result<(), Refusal> {
        if self.staying().count() < MAX_PLAYERS { Ok(()) } else { Err(Refusal::RoomFull) }
    }

    /// Those who will have a seat in the next game.
    pub(super) fn staying(&self) -> impl Iterator<Item = &Member> {
        self.saved.members.iter().filter(|member| !member.gone)
    }

    pub(super) fn edit_profile(
        &mut self,
        place: usize,
        name: Option<&str>,
        avatar: Option<u8>,
        prefs: Option<Prefs>,
    ) -> Result<(), Refusal> {
        let name = name.map(checked_name).transpose()?;
        if avatar.is_some_and(|avatar| avatar >= AVATARS) {
            return Err(Refusal::bad_request(format_args!("an avatar is a number below {AVATARS}")));
        }
        let member = &mut self.change().members[place];
        member.avatar = avatar.unwrap_or(member.avatar);
        member.prefs = prefs.unwrap_or(member.prefs);
        if let Some(name) = name {
            member.name = name;
        }
        Ok(())
    }

    /// Someone who was dealt in stays listed until the next deal, since seats must not shift.
    pub(super) fn leave(&mut self, place: usize) {
        let is_dealt_in = self.saved.game.is_some() && self.seat_at(place).is_some();
        let saved = self.change();
        let member = &mut saved.members[place];
        saved.options.first = saved.options.first.filter(|&first| first != member.id);
        if is_dealt_in {
            member.gone = true;
        } else {
            saved.members.remove(place);
            self.make_spectators_of_the_departed();
        }
        self.ensure_host();
    }

    pub(super) fn take_back(&mut self, place: usize) -> Result<(), Refusal> {
        if self.saved.members[place].gone {
            self.require_free_seat()?;
        }
        let member = &mut self.change().members[place];
        (member.gone, member.autopilot, member.missed) = (false, false, 0);
        self.ensure_host();
        Ok(())
    }

    pub(super) fn remove(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let place = self.place_of(player).ok_or(Refusal::NoSuchPlayer)?;
        for client in self.clients_of(Some(player)).collect::<Vec<_>>() {
            self.dismiss(client, &Refusal::Removed);
        }
        self.change().members[place].token = None;
        self.leave(place);
        Ok(())
    }

    pub(super) fn drop_those_gone(&mut self) {
        self.change().members.retain(|member| !member.gone);
        self.make_spectators_of_the_departed();
    }

    pub(super) fn reorder(&mut self, order: &[PlayerId]) -> Result<(), Refusal> {
        self.require_no_running_game()?;
        if self.saved.game.is_some() {
            return Err(Refusal::NotNow);
        }
        let members = &self.saved.members;
        if order.len() != members.len() || members.iter().any(|member| !order.contains(&member.id)) {
            return Err(Refusal::NoSuchPlayer);
        }
        self.change().members.sort_by_key(|member| order.iter().position(|&id| id == member.id));
        Ok(())
    }

    pub(super) fn make_host(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if !self.is_guest(player) {
            return Err(Refusal::NoSuchPlayer);
        }
        self.change().host = Some(player);
        Ok(())
    }

    fn is_guest(&self, player: PlayerId) -> bool {
        self.place_of(player).is_some_and(|place| self.saved.members[place].is_guest())
    }

    fn ensure_host(&mut self) {
        if !self.saved.host.is_some_and(|host| self.is_guest(host)) {
            let guests = self.saved.members.iter().filter(|member| member.is_guest());
            self.change().host = guests.min_by_key(|guest| !guest.is_online()).map(|guest| guest.id);
            // Nobody would be left to unlock it.
            self.saved.locked &= self.saved.host.is_some();
        }
    }
}
