//! A person or a bot in a room.

use fatto_rules::Seat;

use super::names::{Labels, Namesake};
use crate::{
    Character, Ending, PlayerId, Prefs, SeatMove, TokenHash,
    limits::MISSES_BEFORE_AUTOPILOT,
    seating::{Bot, Control, Phone},
};

#[derive(Clone, Debug)]
pub(crate) struct Member {
    id: PlayerId,
    name: String,
    namesake: Option<Namesake>,
    avatar: u8,
    score: Score,
    kind: Kind,
    last_move: Option<SeatMove>,
    /// Before they left and came back. It is not stored, since a night follows it at once.
    former_id: Option<PlayerId>,
}

/// A member's evening, over the games and rounds that were played to the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) played: u32,
    pub(crate) wins: u32,
    /// How often they were the first one out.
    pub(crate) marks: u32,
    /// One for each player outlasted, so that a small game weighs little beside a large one.
    pub(crate) points: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Bot(Bot),
    Person(Person),
    /// Listed only because seats must not shift during a game. With the bot, if it was one.
    Removed(Option<Bot>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Person {
    pub(crate) token: TokenHash,
    /// The same for those who were seated on one phone.
    pub(crate) phone: Option<Phone>,
    pub(crate) prefs: Prefs,
    pub(crate) standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Playing,
    MissedOne,
    /// Offline ever since the deal, but not yet for long.
    Expected,
    // A bot plays the seat in all the rest.
    /// Long offline since the deal. They play as soon as they connect.
    Away,
    /// Missed two deadlines, and has given no sign since: their screen may be on, but they are not looking.
    Idle,
    /// Was idle or had left, has been heard from, and has not yet taken the seat back.
    Watching,
    Left,
}

impl Person {
    pub(super) fn new(token: TokenHash) -> Person {
        Person { token, phone: None, prefs: Prefs::default(), standing: Standing::Playing }
    }
}

impl Standing {
    pub(crate) fn missed(self) -> u8 {
        match self {
            Standing::MissedOne => 1,
            Standing::Idle => MISSES_BEFORE_AUTOPILOT,
            _ => 0,
        }
    }

    pub(super) fn after_missed_deadline(self) -> Standing {
        match self {
            Standing::Playing => Standing::MissedOne,
            Standing::MissedOne => Standing::Idle,
            other => other,
        }
    }

    /// After a `hello`, or any message but a ping.
    pub(super) fn after_sign_of_life(self) -> Standing {
        match self {
            Standing::Expected | Standing::Away => Standing::Playing,
            Standing::Idle => Standing::Watching,
            other => other,
        }
    }

    /// After a move, a vote or an answer.
    pub(super) fn after_acting(self) -> Standing {
        if self == Standing::Left { self } else { Standing::Playing }
    }
}

impl Member {
    pub(crate) fn new(id: PlayerId, name: String, avatar: u8, score: Score, kind: Kind) -> Self {
        Member { id, name, namesake: None, avatar, score, kind, last_move: None, former_id: None }
    }

    pub(crate) fn with_last_move(self, last_move: Option<SeatMove>) -> Self {
        Member { last_move, ..self }
    }

    pub(crate) fn last_move(&self) -> Option<&SeatMove> {
        self.last_move.as_ref()
    }

    pub(crate) fn id(&self) -> PlayerId {
        self.id
    }

    pub(super) fn former_id(&self) -> Option<PlayerId> {
        self.former_id
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The name, with its number if it has one.
    pub(crate) fn label(&self) -> &str {
        self.namesake.as_ref().map_or(&self.name, |namesake| &namesake.label)
    }

    pub(crate) fn namesake(&self) -> Option<u8> {
        self.namesake.as_ref().map(|namesake| namesake.number)
    }

    pub(crate) fn avatar(&self) -> u8 {
        self.avatar
    }

    pub(crate) fn score(&self) -> Score {
        self.score
    }

    pub(crate) fn bot(&self) -> Option<Bot> {
        match self.kind {
            Kind::Bot(bot) => Some(bot),
            Kind::Removed(bot) => bot,
            Kind::Person(_) => None,
        }
    }

    pub(crate) fn character(&self) -> Option<Character> {
        self.bot()?.character
    }

    pub(crate) fn person(&self) -> Option<&Person> {
        if let Kind::Person(person) = &self.kind { Some(person) } else { None }
    }

    pub(crate) fn standing(&self) -> Option<Standing> {
        self.person().map(|person| person.standing)
    }

    pub(crate) fn prefs(&self) -> Prefs {
        self.person().map(|person| person.prefs).unwrap_or_default()
    }

    pub(crate) fn control(&self) -> Control {
        match self.kind {
            Kind::Bot(bot) | Kind::Removed(Some(bot)) => Control::Bot(bot),
            Kind::Removed(None) => Control::Removed,
            Kind::Person(person) => match person.standing {
                Standing::Playing | Standing::MissedOne | Standing::Expected => Control::Person,
                Standing::Away | Standing::Idle | Standing::Watching => Control::Autopilot,
                Standing::Left => Control::Left,
            },
        }
    }

    /// They will have no seat in the next game.
    pub(crate) fn is_gone(&self) -> bool {
        matches!(self.kind, Kind::Removed(_)) || self.standing() == Some(Standing::Left)
    }

    pub(crate) fn is_staying_person(&self) -> bool {
        self.person().is_some() && !self.is_gone()
    }

    pub(super) fn person_mut(&mut self) -> Option<&mut Person> {
        if let Kind::Person(person) = &mut self.kind { Some(person) } else { None }
    }

    pub(super) fn edit(&mut self, name: Option<String>, avatar: Option<u8>) {
        self.avatar = avatar.unwrap_or(self.avatar);
        if let Some(name) = name {
            self.name = name;
        }
    }

    pub(super) fn take_label(&mut self, labels: &mut Labels) {
        self.namesake = labels.add(&self.name);
    }

    pub(super) fn count_game(&mut self, ending: &Ending, seat: Seat) {
        let Score { played, wins, marks, points } = self.score;
        self.score = Score {
            played: played.saturating_add(1),
            wins: wins.saturating_add((ending.winner() == Some(seat)).into()),
            marks: marks.saturating_add((ending.first_out() == Some(seat)).into()),
            points: points.saturating_add(ending.outlasted_by(seat)),
        };
    }

    pub(super) fn go_on_from(&mut self, earlier: &Member) {
        (self.score, self.former_id) = (earlier.score, Some(earlier.id));
    }

    pub(super) fn take_score_of(&mut self, other: &Member) {
        self.score = other.score;
    }

    pub(super) fn move_to(&mut self, person: Person, told: SeatMove) {
        (self.kind, self.last_move) = (Kind::Person(person), Some(told));
    }

    pub(super) fn remove(&mut self) {
        self.kind = Kind::Removed(self.bot());
    }
}
