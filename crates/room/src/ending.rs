//! The order of finishing, the awards and the best moments, from a finished game's events.

mod deck;
mod forfeit;
mod moments;
mod records;

use fatto_rules::{Event, PublicEvent, Record, Seat, Seats};

use self::moments::NOTABLE_PERCENT;
use crate::{Award, Deed, Ending, Feat};

const AWARDS: usize = 4;
/// A record that more players share sets nobody apart.
const MOST_HOLDERS: usize = 2;

impl Ending {
    pub(crate) fn of(record: &Record) -> Ending {
        let seats = record.start.hands().len();
        let (mut order, mut left) = (Vec::new(), record.start.alive());
        for event in record.events() {
            if let Event::Public(PublicEvent::Out { seat, .. }) = *event
                && left.contains(seat)
            {
                left = left.without(seat);
                order.insert(0, vec![seat]);
            }
        }
        order.insert(0, left.iter().collect());

        let draws = deck::draws(record);
        let mut candidates = records::of(record, &draws);
        let holders = 1..=MOST_HOLDERS.min(seats - 1);
        candidates.retain(|award| holders.contains(&award.seats.len()) && is_notable(award.feat));
        Ending { order, awards: spread(candidates), moments: moments::of(record, &draws) }
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        if let [winner] = self.order[0][..] { Some(winner) } else { None }
    }

    pub(crate) fn outlasted_by(&self, seat: Seat) -> u32 {
        self.order.iter().skip_while(|place| !place.contains(&seat)).skip(1).flatten().count() as u32
    }

    pub(crate) fn first_out(&self) -> Option<Seat> {
        Some(self.order[1..].last()?[0])
    }
}

/// Takes the best that goes to players who have none yet, and so on. `candidates` come best first.
fn spread(mut candidates: Vec<Award>) -> Vec<Award> {
    let mut given: Vec<Award> = Vec::new();
    while given.len() < AWARDS {
        let held = |award: &Award| {
            let holders: Seats = award.seats.iter().copied().collect();
            given.iter().filter(|other| other.seats.iter().any(|&seat| holders.contains(seat))).count()
        };
        let Some(best) = (0..candidates.len()).min_by_key(|&place| held(&candidates[place])) else {
            break;
        };
        given.push(candidates.remove(best));
    }
    given
}

fn is_notable(feat: Feat) -> bool {
    match feat {
        Feat::Luck { percent } => percent >= NOTABLE_PERCENT,
        Feat::BadLuck { percent } => percent < NOTABLE_PERCENT,
        Feat::Most { of: Deed::Challenges | Deed::Fatti, count } => count >= 2,
        Feat::Most { of: Deed::Thefts | Deed::Responses, count } => count >= 3,
        Feat::Most { of: Deed::Dodges | Deed::Peeks | Deed::Leftovers, count } => count >= 4,
        Feat::Hiding { .. } => true,
    }
}
