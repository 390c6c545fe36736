//! Who is in the room, in which seat, and whose room it is.

mod moves;

use fatto_rules::{MAX_PLAYERS, Seat};

pub(crate) use self::moves::LostSeat;
use super::{
    member::{Kind, Member, Person, Score, Standing},
    names::{self, Labels},
};
use crate::{
    Character, Ending, PlayerId, Prefs, Refusal, TokenHash,
    limits::AVATARS,
    seating::{Bot, Phone},
};

const MOST_DEPARTED: usize = MAX_PLAYERS;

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

#[derive(Default)]
pub(crate) struct Roster {
    /// By seat, and then the latecomers.
    members: Vec<Member>,
    next_id: PlayerId,
    owner: Option<PlayerId>,
    locked: bool,
    /// How many were dealt into the game on the table, if there is one.
    dealt_in: Option<usize>,
    lost_seats: Vec<LostSeat>,
    /// Those who played and went, oldest first. They stay in the evening's standings.
    departed: Vec<Member>,
}

impl Roster {
    pub(crate) fn restore(
        members: Vec<Member>,
        next_id: PlayerId,
        owner: Option<PlayerId>,
        locked: bool,
        dealt_in: Option<usize>,
        departed: Vec<Member>,
    ) -> Roster {
        let mut roster =
            Roster { members, next_id, owner, locked, dealt_in, lost_seats: Vec::new(), departed };
        roster.tell_namesakes_apart();
        roster
    }

    pub(crate) fn members(&self) -> &[Member] {
        &self.members
    }

    pub(crate) fn departed(&self) -> &[Member] {
        &self.departed
    }

    pub(crate) fn next_id(&self) -> PlayerId {
        self.next_id
    }

    pub(crate) fn owner(&self) -> Option<PlayerId> {
        self.owner
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.locked
    }

    pub(crate) fn is_full(&self) -> bool {
        self.staying().count() >= MAX_PLAYERS
    }

    /// Those who will have a seat in the next game.
    pub(crate) fn staying(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_gone())
    }

    pub(crate) fn staying_ids(&self) -> Vec<PlayerId> {
        self.staying().map(Member::id).collect()
    }

    pub(crate) fn get(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id() == player)
    }

    /// The id under which someone is listed, also among the departed. Coming back gives them a new one.
    pub(crate) fn now_known_as(&self, player: PlayerId) -> Option<PlayerId> {
        let listed = || self.members.iter().chain(&self.departed);
        let same = listed().find(|member| member.id() == player);
        same.or_else(|| listed().find(|member| member.former_id() == Some(player))).map(Member::id)
    }

    /// Everyone has a seat but those who came after the deal.
    pub(crate) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let place = self.members.iter().position(|member| member.id() == player)?;
        self.dealt_in.is_none_or(|seats| place < seats).then_some(place as Seat)
    }

    pub(crate) fn at(&self, seat: Seat) -> &Member {
        &self.members[usize::from(seat)]
    }

    /// The characters in the game on the table, with their seats.
    pub(crate) fn cast(&self) -> impl Iterator<Item = (Seat, Character)> + Clone {
        let seated = (0..).zip(&self.members).take(self.dealt_in.unwrap_or(0));
        seated.filter_map(|(seat, member)| Some((seat, member.character()?)))
    }

    /// The member's phone, for as long as they and someone else on it stay.
    pub(super) fn shared_phone(&self, member: &Member) -> Option<Phone> {
        let phone_of = |member: &Member| member.person().filter(|_| !member.is_gone())?.phone;
        let is_shared = |&phone: &Phone| {
            self.members.iter().any(|other| other.id() != member.id() && phone_of(other) == Some(phone))
        };
        phone_of(member).filter(is_shared)
    }

    pub(crate) fn holder_of(&self, token: &TokenHash) -> Result<PlayerId, Refusal> {
        let holds = |member: &&Member| member.person().is_some_and(|person| person.token == *token);
        self.members.iter().find(holds).map(Member::id).ok_or(Refusal::UnknownToken)
    }

    /// The owner, or while they are away or idle the first attentive person online.
    pub(super) fn host(
        &self,
        is_online: impl Fn(PlayerId) -> bool,
        is_long_absent: impl Fn(PlayerId) -> bool,
    ) -> Option<PlayerId> {
        let people = || self.members.iter().filter(|member| member.is_staying_person());
        let attentive =
            || people().filter(|member| member.standing() != Some(Standing::Idle)).map(Member::id);
        let is_owner = |id| Some(id) == self.owner;
        attentive()
            .find(|&id| is_owner(id) && !is_long_absent(id))
            .or_else(|| attentive().find(|&id| is_online(id)))
            .or_else(|| people().map(Member::id).min_by_key(|&id| !is_owner(id)))
    }

    pub(super) fn join(
        &mut self,
        name: &str,
        avatar: Option<u8>,
        token: TokenHash,
    ) -> Result<PlayerId, Refusal> {
        let name = names::checked(name)?;
        if self.locked {
            return Err(Refusal::RoomLocked);
        }
        self.add(name, avatar, Kind::Person(Person::new(token)))
    }

    /// Puts `player` on the neighbour's phone, if there is such a person.
    pub(super) fn seat_beside(&mut self, neighbour: Option<PlayerId>, player: PlayerId) {
        let members = || self.members.iter().chain(self.lost_seats.iter().map(|lost| &lost.member));
        let unused = (0..)
            .find(|&phone| members().filter_map(Member::person).all(|person| person.phone != Some(phone)));
        let Some(neighbour) = neighbour.and_then(|id| self.person_mut(id)) else { return };
        neighbour.phone = neighbour.phone.or(unused);
        let phone = neighbour.phone;
        self.person_mut(player).into_iter().for_each(|person| person.phone = phone);
    }

    pub(super) fn add_bot(&mut self, bot: Bot) -> Result<PlayerId, Refusal> {
        let is_free = |name: &&str| self.members.iter().all(|member| member.name() != *name);
        let plain = || BOT_NAMES.into_iter().find(is_free).unwrap_or(BOT_NAMES[0]);
        self.add(bot.character.map_or_else(plain, Character::name).to_owned(), None, Kind::Bot(bot))
    }

    pub(super) fn edit_profile(
        &mut self,
        player: PlayerId,
        name: Option<&str>,
        avatar: Option<u8>,
        prefs: Option<Prefs>,
    ) -> Result<(), Refusal> {
        let name = name.map(names::checked).transpose()?;
        if avatar.is_some_and(|avatar| avatar >= AVATARS) {
            return Err(Refusal::bad_request(format_args!("an avatar is a number below {AVATARS}")));
        }
        self.get_mut(player).ok_or(Refusal::NoSuchPlayer)?.edit(name, avatar);
        self.set_prefs(player, prefs);
        self.tell_namesakes_apart();
        Ok(())
    }

    pub(super) fn set_prefs(&mut self, player: PlayerId, prefs: Option<Prefs>) {
        if let Some((person, prefs)) = self.person_mut(player).zip(prefs) {
            person.prefs = prefs;
        }
    }

    pub(super) fn update_standing(&mut self, player: PlayerId, update: impl FnOnce(Standing) -> Standing) {
        if let Some(person) = self.person_mut(player) {
            person.standing = update(person.standing);
        }
    }

    /// Whoever left may find their place in the next game taken.
    pub(super) fn has_room_for(&self, player: PlayerId) -> bool {
        !self.is_full() || self.get(player).is_some_and(|member| !member.is_gone())
    }

    pub(super) fn leave(&mut self, player: PlayerId) {
        self.update_standing(player, |_| Standing::Left);
        self.drop_unseated();
    }

    pub(super) fn remove(&mut self, player: PlayerId) {
        self.get_mut(player).into_iter().for_each(Member::remove);
        self.drop_unseated();
    }

    pub(super) fn give_room_to(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.get(player).filter(|member| member.is_staying_person()).ok_or(Refusal::NoSuchPlayer)?;
        self.owner = Some(player);
        Ok(())
    }

    /// An owner whose seat is gone is followed by `heir`.
    pub(super) fn settle_ownership(&mut self, heir: Option<PlayerId>) {
        if self.owner.and_then(|owner| self.get(owner)?.person()).is_none() {
            self.owner = heir;
        }
        // Nobody would be left to unlock it.
        self.locked &= heir.is_some();
    }

    pub(super) fn lock(&mut self, locked: bool) {
        self.locked = locked;
    }

    pub(super) fn reorder(&mut self, order: &[PlayerId]) -> Result<(), Refusal> {
        if self.dealt_in.is_some() {
            return Err(Refusal::NotNow);
        }
        if order.len() != self.members.len()
            || self.members.iter().any(|member| !order.contains(&member.id()))
        {
            return Err(Refusal::NoSuchPlayer);
        }
        self.members.sort_by_key(|member| order.iter().position(|&id| id == member.id()));
        Ok(())
    }

    /// Frees the seats of the last game.
    pub(super) fn clear_table(&mut self) {
        self.dealt_in = None;
        self.drop_unseated();
    }

    /// Seats everyone who stays. `standing` is how each person begins, given how they stood.
    pub(super) fn deal_in(&mut self, standing: impl Fn(PlayerId, Standing) -> Standing) {
        self.clear_table();
        self.dealt_in = Some(self.members.len());
        for member in &mut self.members {
            let id = member.id();
            member
                .person_mut()
                .into_iter()
                .for_each(|person| person.standing = standing(id, person.standing));
        }
    }

    pub(super) fn count_game(&mut self, ending: &Ending) {
        for (seat, member) in (0..).zip(&mut self.members).take(self.dealt_in.unwrap_or(0)) {
            member.count_game(ending, seat);
        }
    }

    fn add(&mut self, name: String, avatar: Option<u8>, kind: Kind) -> Result<PlayerId, Refusal> {
        if self.is_full() {
            return Err(Refusal::RoomFull);
        }
        let unused =
            || (0..AVATARS).find(|&avatar| self.members.iter().all(|other| other.avatar() != avatar));
        let avatar = avatar.filter(|&avatar| avatar < AVATARS).or_else(unused).unwrap_or(0);
        let id = self.next_id;
        self.next_id += 1;
        // Whoever comes back under their name goes on from where they were.
        let earlier = self.departed.extract_if(.., |departed| departed.name() == name).next();
        let mut member = Member::new(id, name, avatar, Score::default(), kind);
        earlier.into_iter().for_each(|earlier| member.go_on_from(&earlier));
        self.members.push(member);
        self.tell_namesakes_apart();
        Ok(id)
    }

    /// Someone who was dealt in stays listed until the table is cleared, since seats must not shift.
    fn drop_unseated(&mut self) {
        self.update_lost_seats();
        let gone = self.members.extract_if(self.dealt_in.unwrap_or(0).., |member| member.is_gone());
        for mut member in gone.filter(|member| member.score() != Score::default()).collect::<Vec<_>>() {
            // They may have come back already, while their seat was still on the table.
            let is_back = |other: &&mut Member| {
                other.name() == member.name() && other.id() > member.id() && other.score() == Score::default()
            };
            match self.members.iter_mut().find(is_back) {
                Some(back) => back.go_on_from(&member),
                None => {
                    member.remove();
                    self.departed.push(member);
                }
            }
        }
        self.departed.drain(..self.departed.len().saturating_sub(MOST_DEPARTED));
        self.update_lost_seats();
        self.tell_namesakes_apart();
    }

    /// Whoever came first keeps the plain name.
    fn tell_namesakes_apart(&mut self) {
        let mut by_arrival: Vec<&mut Member> = self.members.iter_mut().chain(&mut self.departed).collect();
        by_arrival.sort_by_key(|member| member.id());
        let mut labels = Labels::default();
        by_arrival.into_iter().for_each(|member| member.take_label(&mut labels));
    }

    fn get_mut(&mut self, player: PlayerId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id() == player)
    }

    fn person_mut(&mut self, player: PlayerId) -> Option<&mut Person> {
        self.get_mut(player)?.person_mut()
    }
}
