use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0.
pub type Seat = u8;

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 9;

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Seats = Seats(0);

    /// Empty for a number that is no seat.
    #[inline]
    pub fn only(seat: Seat) -> Seats {
        Seats(1u16.checked_shl(seat.into()).unwrap_or(0))
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::only(seat).0 != 0
    }

    #[inline]
    #[must_use]
    pub fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | Seats::only(seat).0)
    }

    #[inline]
    #[must_use]
    pub fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !Seats::only(seat).0)
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as Seat)
    }

    /// By rising number.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let seat = rest.first()?;
            rest.0 &= rest.0 - 1;
            Some(seat)
        })
    }

    #[inline]
    pub(crate) fn intersection(self, other: Seats) -> Seats {
        Seats(self.0 & other.0)
    }

    /// The first member above `seat`, going round. The set must not be empty.
    #[inline]
    pub(crate) fn after(self, seat: Seat) -> Seat {
        let above = self.0 & (u16::MAX << (seat + 1));
        (if above == 0 { self.0 } else { above }).trailing_zeros() as Seat
    }

    /// The first member below `seat`, going round. The set must not be empty.
    #[inline]
    pub(crate) fn before(self, seat: Seat) -> Seat {
        let below = self.0 & !(u16::MAX << seat);
        (if below == 0 { self.0 } else { below }).ilog2() as Seat
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}
