//! What a game needs to know of the people at it: no names, tokens or sockets.

use fatto_challenges::Language;
use fatto_rules::Seat;

use crate::{BotLevel, Character, Millis, PlayerId, Prefs};

/// Tells the shared phones of a room apart.
pub(crate) type Phone = u32;

/// A dropped connection is usually a reload, so a person is written off by degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Online,
    /// Since then. Still waited for as a judge.
    Dropped(Millis),
    /// Since then. Still the host, if they are.
    Absent(Millis),
    LongAbsent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bot {
    pub(crate) level: BotLevel,
    pub(crate) character: Option<Character>,
}

impl From<Bot> for fatto_bots::Bot {
    fn from(bot: Bot) -> Self {
        match (bot.character, bot.level) {
            (Some(character), _) => Self::Character(character),
            (None, BotLevel::Random) => Self::Random,
            (None, BotLevel::Easy) => Self::Easy,
            (None, BotLevel::Medium) => Self::Medium,
            (None, BotLevel::Hard) => Self::Hard,
        }
    }
}

/// Who makes a seat's moves: a bot, in every case but `Person`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Person,
    Autopilot,
    Left,
    Removed,
    Bot(Bot),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Occupant {
    pub(crate) id: PlayerId,
    pub(crate) control: Control,
    pub(crate) presence: Presence,
    /// They will have no seat in the next game.
    pub(crate) is_gone: bool,
    pub(crate) prefs: Prefs,
    /// The phone that they share with someone, if they do.
    pub(crate) phone: Option<Phone>,
}

impl Occupant {
    pub(crate) fn is_staying_person(&self) -> bool {
        matches!(self.control, Control::Person | Control::Autopilot)
    }

    pub(crate) fn is_played_by_bot(&self) -> bool {
        self.control != Control::Person
    }

    pub(crate) fn shares_phone(&self) -> bool {
        self.phone.is_some()
    }

    pub(crate) fn is_online(&self) -> bool {
        self.presence == Presence::Online
    }

    /// Online, or most likely reloading.
    pub(crate) fn is_around(&self) -> bool {
        matches!(self.presence, Presence::Online | Presence::Dropped(_))
    }

    pub(crate) fn bot(&self) -> Option<Bot> {
        if let Control::Bot(bot) = self.control { Some(bot) } else { None }
    }
}

pub(crate) struct Seating {
    /// By seat, and then the latecomers.
    occupants: Vec<Occupant>,
    language: Language,
}

impl Seating {
    pub(crate) fn new(occupants: Vec<Occupant>, language: Language) -> Self {
        Seating { occupants, language }
    }

    pub(crate) fn at(&self, seat: Seat) -> &Occupant {
        &self.occupants[usize::from(seat)]
    }

    pub(crate) fn all(&self) -> &[Occupant] {
        &self.occupants
    }

    pub(crate) fn of(&self, player: PlayerId) -> Option<&Occupant> {
        self.occupants.iter().find(|occupant| occupant.id == player)
    }

    pub(crate) fn staying_people(&self) -> usize {
        self.occupants.iter().filter(|occupant| occupant.is_staying_person()).count()
    }

    /// Whether two or more people are here, all on the same phone.
    pub(crate) fn is_one_phone(&self) -> bool {
        let people = self.occupants.iter().filter(|occupant| occupant.is_staying_person());
        let mut phones = people.map(|person| person.phone);
        phones.next().flatten().is_some_and(|first| phones.all(|phone| phone == Some(first)))
    }

    pub(crate) fn reads(&self, language: Language) -> bool {
        self.occupants
            .iter()
            .any(|occupant| occupant.is_staying_person() && occupant.prefs.language == language)
    }

    /// The host's, for a bot's puzzle.
    pub(crate) fn language(&self) -> Language {
        self.language
    }
}
