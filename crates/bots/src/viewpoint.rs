//! What a rule of thumb may look at. A playout has the whole game at hand, and this keeps its players honest.

use fatto_rules::{Card, Cards, Chain, Choice, Direction, Game, Mode, Phase, Seat, Seats, View};

pub(crate) trait Viewpoint {
    fn seat(&self) -> Seat;
    fn hand(&self) -> &Cards;
    fn known_card(&self, depth: usize) -> Option<Card>;

    fn mode(&self) -> Mode;
    fn phase(&self) -> Phase;
    fn chain(&self) -> Option<Chain>;
    fn choice(&self) -> Option<Choice>;
    fn owed(&self) -> u16;
    fn next_player(&self) -> Seat;
    fn players_in(&self) -> usize;
    /// The opponents who hold a card.
    fn targets(&self) -> Seats;
    fn hand_size(&self, seat: Seat) -> usize;
    fn deck_size(&self) -> usize;
    fn level(&self) -> u8;
}

/// One seat of a game, without the cost of building its view.
pub(crate) struct SeatOfGame<'a>(&'a Game, Seat);

impl<'a> SeatOfGame<'a> {
    pub(crate) fn new(game: &'a Game, seat: Seat) -> Self {
        SeatOfGame(game, seat)
    }
}

impl Viewpoint for SeatOfGame<'_> {
    fn seat(&self) -> Seat {
        self.1
    }

    fn hand(&self) -> &Cards {
        &self.0.hands()[usize::from(self.1)]
    }

    fn known_card(&self, depth: usize) -> Option<Card> {
        self.0.known_card(self.1, depth)
    }

    fn mode(&self) -> Mode {
        self.0.rules().mode
    }

    fn phase(&self) -> Phase {
        self.0.phase()
    }

    fn chain(&self) -> Option<Chain> {
        self.0.chain()
    }

    fn choice(&self) -> Option<Choice> {
        self.0.choice()
    }

    fn owed(&self) -> u16 {
        self.0.owed()
    }

    fn next_player(&self) -> Seat {
        self.0.next_player()
    }

    fn players_in(&self) -> usize {
        self.0.alive().len()
    }

    fn targets(&self) -> Seats {
        self.0.opponents_with_cards(self.1)
    }

    fn hand_size(&self, seat: Seat) -> usize {
        self.0.hands()[usize::from(seat)].len()
    }

    fn deck_size(&self) -> usize {
        self.0.deck_size()
    }

    fn level(&self) -> u8 {
        self.0.challenge_level(self.1)
    }
}

impl Viewpoint for View {
    fn seat(&self) -> Seat {
        self.seat.unwrap_or(self.turn)
    }

    fn hand(&self) -> &Cards {
        &self.hand
    }

    fn known_card(&self, depth: usize) -> Option<Card> {
        self.known_deck.iter().find(|known| usize::from(known.depth) == depth).map(|known| known.card)
    }

    fn mode(&self) -> Mode {
        self.rules.mode
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn chain(&self) -> Option<Chain> {
        self.chain.clone()
    }

    fn choice(&self) -> Option<Choice> {
        self.choice
    }

    fn owed(&self) -> u16 {
        self.owed
    }

    fn next_player(&self) -> Seat {
        let players = self.alive.len();
        let step = if self.rules.direction == Direction::Clockwise { 1 } else { players - 1 };
        let mut others = (1..players).map(|steps| (usize::from(self.turn) + steps * step) % players);
        others.find(|&seat| self.alive[seat]).map_or(self.turn, |seat| seat as Seat)
    }

    fn players_in(&self) -> usize {
        self.alive.iter().filter(|&&alive| alive).count()
    }

    fn targets(&self) -> Seats {
        let holding = (0..).zip(&self.hand_sizes).filter(|&(_, &size)| size > 0);
        holding.map(|(seat, _)| seat).collect::<Seats>().without(self.seat())
    }

    fn hand_size(&self, seat: Seat) -> usize {
        self.hand_sizes[usize::from(seat)].into()
    }

    fn deck_size(&self) -> usize {
        self.deck_size.into()
    }

    fn level(&self) -> u8 {
        self.challenge_level(self.seat())
    }
}
