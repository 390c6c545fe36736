//! The moments of a game that are worth seeing again.

use fatto_rules::{Card, Event, PublicEvent, Record, Seat};

use super::deck::{Draw, draws};
use crate::{Blow, Escape, Fate, Moment, Trap};

/// A safe draw at a lower risk is nothing to tell.
pub(super) const NOTABLE_PERCENT: u8 = 20;
/// A FATTO! that lay deeper, and put nobody out, was put away rather than set for someone.
const DEEPEST_TRAP: u16 = 4;

impl Moment {
    /// Ranks it among those of its kind, in any game.
    fn drama(&self) -> u32 {
        match *self {
            Moment::Escape { how, .. } => match how {
                Escape::Draw { percent } => percent.into(),
                Escape::Challenge { count } => 15 + 15 * u32::from(count),
                Escape::Dodge { knew: true, .. } => 35,
                Escape::Dodge { knew: false, .. } => 55,
            },
            Moment::Fight { ref blows } => {
                let is_for_life = blows.first().is_some_and(|first| first.card == Card::Cartina);
                2 * blows.len() as u32 + u32::from(is_for_life)
            }
            Moment::Trap(Trap { hider, victim, depth, fate }) => {
                let harm = if fate == Fate::Out { 1 + u32::from(hider != victim) } else { 0 };
                (harm << 16) + u32::from(u16::MAX - depth)
            }
        }
    }

    /// Also its place in a finale.
    pub(crate) fn kind(&self) -> u8 {
        match self {
            Moment::Escape { .. } => 0,
            Moment::Fight { .. } => 1,
            Moment::Trap(_) => 2,
        }
    }

    /// Gives everyone in it another number, and says whether there was one for each.
    pub(crate) fn recast(&mut self, renumber: &dyn Fn(u32) -> Option<u32>) -> bool {
        let recast = |who: &mut u32| renumber(*who).map(|number| *who = number).is_some();
        match self {
            Moment::Escape { who, how: Escape::Dodge { victim, .. } }
            | Moment::Trap(Trap { hider: who, victim, .. }) => recast(who) && recast(victim),
            Moment::Escape { who, .. } => recast(who),
            Moment::Fight { blows } => blows.iter_mut().all(|blow| recast(&mut blow.by)),
        }
    }

    /// Of two equals the later one wins, since more hung on it.
    pub(crate) fn beats(&self, earlier: &Moment) -> bool {
        self.kind() == earlier.kind() && self.drama() >= earlier.drama()
    }
}

impl Trap {
    /// The hidden FATTO! that put `victim` out, which may be their own. A secret while the game runs.
    pub(crate) fn that_put_out(victim: Seat, record: &Record) -> Option<Trap> {
        fatal_draw(victim, record)?.trap()
    }

    /// The same, for a viewer of a running game. To hear whose FATTO! has left the deck, or to hear nothing, is to
    /// learn which are still in it. So only a hider is told, and only one who has known its place all along.
    pub(crate) fn known_to(viewer: Seat, victim: Seat, record: &Record) -> Option<Trap> {
        let draw = fatal_draw(victim, record)?;
        draw.trap().filter(|_| draw.hidden.is_some_and(|hidden| hidden.by == viewer && hidden.is_followed))
    }
}

fn fatal_draw(victim: Seat, record: &Record) -> Option<Draw> {
    draws(record).into_iter().rfind(|draw| draw.seat == victim && draw.fate == Some(Fate::Out))
}

impl Draw {
    fn trap(&self) -> Option<Trap> {
        let hidden = self.hidden?;
        Some(Trap {
            hider: hidden.by.into(),
            victim: self.seat.into(),
            depth: hidden.depth,
            fate: self.fate?,
        })
    }

    fn escape(&self) -> Option<Moment> {
        let (who, how) = if self.is_fatto {
            let dodge = self.dodge.filter(|dodge| dodge.seat != self.seat)?;
            (dodge.seat, Escape::Dodge { card: dodge.card, knew: dodge.knew, victim: self.seat.into() })
        } else {
            (self.seat, Escape::Draw { percent: self.risk.filter(|&risk| risk >= NOTABLE_PERCENT)? })
        };
        Some(Moment::Escape { who: who.into(), how })
    }
}

/// The best of each kind that happened, with the trap last.
pub(super) fn of(record: &Record, draws: &[Draw]) -> Vec<Moment> {
    let is_notable =
        |trap: &Trap| trap.fate == Fate::Out || (trap.hider != trap.victim && trap.depth <= DEEPEST_TRAP);
    let kinds: [&mut dyn Iterator<Item = Moment>; 3] = [
        &mut challenges(record).chain(draws.iter().filter_map(Draw::escape)),
        &mut fights(record).into_iter(),
        &mut draws.iter().filter_map(Draw::trap).filter(is_notable).map(Moment::Trap),
    ];
    let better = |best: Moment, next: Moment| if next.beats(&best) { next } else { best };
    kinds.into_iter().filter_map(|moments| moments.reduce(better)).collect()
}

fn challenges(record: &Record) -> impl Iterator<Item = Moment> {
    let mut counts = [0_u8; fatto_rules::MAX_PLAYERS];
    record.events().filter_map(move |event| {
        let Event::Public(PublicEvent::ChallengeEnded { seat, passed: true }) = *event else { return None };
        let count = counts.get_mut(usize::from(seat))?;
        *count = count.saturating_add(1);
        Some(Moment::Escape { who: seat.into(), how: Escape::Challenge { count: *count } })
    })
}

/// One answer makes a fight only if the card was against someone, or was to save its player.
fn fights(record: &Record) -> Vec<Moment> {
    let mut chains: Vec<(bool, Vec<Blow>)> = Vec::new();
    for event in record.events() {
        match *event {
            Event::Public(PublicEvent::Played { play, .. }) => {
                let is_personal = play.against.is_some() || play.card == Card::Cartina;
                chains.push((is_personal, vec![Blow { by: play.seat.into(), card: play.card }]));
            }
            Event::Public(PublicEvent::Responded { seat, card }) => {
                chains
                    .last_mut()
                    .into_iter()
                    .for_each(|(_, blows)| blows.push(Blow { by: seat.into(), card }));
            }
            _ => {}
        }
    }
    chains.retain(|(is_personal, blows)| blows.len() + usize::from(*is_personal) > 2);
    chains.into_iter().map(|(_, blows)| Moment::Fight { blows }).collect()
}
