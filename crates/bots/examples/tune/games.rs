//! Games without views or events, which are several times quicker than the simulator's.

use std::{array, fmt};

use fatto_bots::Character;
use fatto_rules::{Game, MAX_PLAYERS, Mode, Move, Phase, Setup};

use crate::{
    character::habits::{self, Grudge},
    clues::Clues,
    dice::Dice,
    playout::Playout,
    policy::Player,
    style::Style,
    viewpoint::SeatOfGame,
};

const PASS_CHANCE: f32 = 0.5;

#[derive(Clone, Copy)]
pub(crate) struct Entrant {
    /// Whose habit it has.
    pub(crate) character: Option<Character>,
    /// With two players in, and with more.
    pub(crate) styles: [Style; 2],
}

#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant)]
pub(crate) enum Rivals {
    Like(Entrant),
    /// Just one, at a table of the entrant's copies, who win if any of them does.
    Lone(Entrant),
    /// Each with a style drawn at random.
    Strangers,
}

/// Whom an entrant plays.
#[derive(Clone, Copy)]
pub(crate) struct Contest {
    pub(crate) rivals: Rivals,
    pub(crate) players: usize,
    pub(crate) mode: Mode,
}

impl Entrant {
    /// As `hard` plays in its playouts.
    pub(crate) fn expert() -> Self {
        Entrant { character: None, styles: [*Style::expert(2), *Style::expert(3)] }
    }

    pub(crate) fn style_mut(&mut self, players_in: usize) -> &mut Style {
        &mut self.styles[usize::from(players_in > 2)]
    }

    fn choose(&self, viewpoint: &SeatOfGame, playout: &Playout, grudge: Grudge, dice: &mut Dice) -> Move {
        let style = &self.styles[usize::from(playout.game.alive().len() > 2)];
        let player = Player { viewpoint, style, clues: &playout.clues };
        match self.character {
            Some(character) => habits::choose(character, &player, grudge, &[PASS_CHANCE], dice),
            None => player.choose(&[PASS_CHANCE], dice),
        }
    }
}

impl Contest {
    pub(crate) fn share(&self, entrant: &Entrant, games: u32, dice: &mut Dice) -> f32 {
        (0..games).filter(|_| self.is_won_by(entrant, dice.seed())).count() as f32 / games as f32
    }

    /// The seed gives the deal, the rivals, and each seat's own luck in challenges, whatever the entrant does.
    pub(crate) fn is_won_by(&self, entrant: &Entrant, seed: u64) -> bool {
        let dice = &mut Dice::new(seed);
        let odd_seat = dice.below(self.players);
        let is_rivals = matches!(self.rivals, Rivals::Lone(_));
        let seat_one = |seat| match self.rivals {
            Rivals::Lone(rival) => {
                if seat == odd_seat {
                    rival
                } else {
                    *entrant
                }
            }
            _ if seat == odd_seat => *entrant,
            Rivals::Like(rival) => rival,
            Rivals::Strangers => Entrant { character: None, styles: [Style::random_opponent(dice); 2] },
        };
        let seated: Vec<Entrant> = (0..self.players).map(seat_one).collect();
        let mut luck: [Dice; MAX_PLAYERS] = array::from_fn(|_| Dice::new(dice.seed()));
        let mut grudges = [Grudge::default(); MAX_PLAYERS];

        let mut setup = Setup::new(self.players);
        setup.rules.mode = self.mode;
        let game = Game::deal(&setup, dice.seed().into()).expect("2 to 9 players");
        let mut playout = Playout::new(game, Clues::default(), &[], &[], 0);
        while playout.game.alive().contains(odd_seat as u8) {
            let Some(seat) = playout.game.waiting_for().first() else { return !is_rivals };
            let place = usize::from(seat);
            let dice = if playout.game.phase() == Phase::Challenge { &mut luck[place] } else { &mut *dice };
            let choice =
                seated[place].choose(&SeatOfGame::new(&playout.game, seat), &playout, grudges[place], dice);
            if let Move::Play { target: Some(target), .. } | Move::Combo { target, .. } = choice {
                grudges[usize::from(target)] = Grudge(Some(seat));
            }
            playout.apply(seat, choice);
        }
        is_rivals
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.character.map_or("hard's playout", Character::id))
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Contest { rivals, players, mode } = self;
        match rivals {
            Rivals::Like(rival) => write!(f, "against {} × {rival}, {mode:?}", players - 1),
            Rivals::Lone(rival) => write!(f, "× {} against {rival}, {mode:?}", players - 1),
            Rivals::Strangers => write!(f, "against {} × stranger, {mode:?}", players - 1),
        }
    }
}
