//! A night: a counted series of rounds, with points, and a roadblock after each.

mod heat;
mod highlights;
mod roadblock;
mod scores;
#[cfg(test)]
mod tuning;

use fatto_rules::{Game, Phase, Record, Seat};
use serde::{Deserialize, Serialize};

pub(crate) use self::roadblock::{Roadblock, Test};
use self::{highlights::Highlights, scores::Scores};
use crate::{
    Millis, NightStage, NightView, PlayerId,
    draws::Draws,
    limits::NIGHT_ROUNDS,
    play::{Deal, Surroundings},
    seating::Seating,
};

/// All of a night but its roadblock. Rooms store it, so its fields keep their names.
#[derive(Clone, Hash, Serialize, Deserialize)]
pub(crate) struct Logbook {
    of: u8,
    /// The rounds played to their end.
    played: u8,
    /// Whether the game on the table is a round that has yet to be counted.
    is_open: bool,
    /// Who started the last of those played, and against how many.
    starter: Option<PlayerId>,
    opponents: u8,
    scores: Scores,
    #[serde(default)]
    highlights: Highlights,
    /// A round that is given up takes a game's number too, so this cannot be counted back.
    #[serde(default)]
    first_game: u32,
}

pub(crate) struct Night {
    log: Logbook,
    roadblock: Option<Box<Roadblock>>,
}

impl Logbook {
    /// Whether it can have been stored with these.
    pub(crate) fn fits(&self, game: Option<&Game>, roadblock: Option<&Test>) -> bool {
        let is_over = game.map(|game| game.phase() == Phase::Over);
        NIGHT_ROUNDS.contains(&self.of)
            && self.played <= self.of - u8::from(self.is_open)
            && self.is_open == (is_over == Some(false))
            && roadblock.is_none_or(|test| test.is_sound() && is_over == Some(true))
    }
}

impl Night {
    pub(crate) fn new(of: u8, first_game: u32) -> Night {
        let (scores, highlights) = Default::default();
        let log = Logbook {
            of,
            played: 0,
            is_open: false,
            starter: None,
            opponents: 0,
            scores,
            highlights,
            first_game,
        };
        Night { log, roadblock: None }
    }

    /// The heat that was under way is run again, on another puzzle.
    pub(crate) fn restore(log: Logbook, test: Option<Test>, now: Millis) -> Night {
        Night { log, roadblock: test.map(|test| Box::new(Roadblock::new(test, now))) }
    }

    pub(crate) fn log(&self) -> &Logbook {
        &self.log
    }

    pub(crate) fn roadblock(&self) -> Option<&Roadblock> {
        self.roadblock.as_deref()
    }

    pub(crate) fn roadblock_mut(&mut self) -> Option<&mut Roadblock> {
        self.roadblock.as_deref_mut()
    }

    /// Whether another round can follow, in a night of so many.
    pub(crate) fn can_go_on_to(&self, rounds: u8) -> bool {
        self.log.played < self.log.of.min(rounds)
    }

    pub(crate) fn is_of(&self, rounds: u8) -> bool {
        self.log.of == rounds || self.can_go_on_to(rounds)
    }

    /// The last starter, and how many seats on from them the next round starts. The second to play loses far
    /// more often than the last, so a night's starts are spread all the way round the table.
    pub(crate) fn next_start(&self, players: usize, rounds: u8) -> Option<(PlayerId, usize)> {
        let offset = |round: u8| usize::from(round) * players / usize::from(rounds);
        let played = self.log.played;
        Some((self.log.starter?, (offset(played) - offset(played.checked_sub(1)?)).max(1)))
    }

    pub(crate) fn open_round(&mut self, rounds: u8) {
        (self.log.of, self.log.is_open) = (rounds, true);
    }

    /// Says whether there was one.
    pub(crate) fn call_off_roadblock(&mut self) -> bool {
        self.roadblock.take().is_some()
    }

    /// A round that was under way counts for nothing. Nothing is left of a night that is over, or had not begun.
    pub(crate) fn off_the_table(mut self) -> Option<Night> {
        self.log.is_open = false;
        (1..self.log.of).contains(&self.log.played).then_some(self)
    }

    /// Whoever is back under their name has their points again.
    pub(crate) fn follow_people(&mut self, now_known_as: impl Fn(PlayerId) -> Option<PlayerId>) {
        self.log.starter = self.log.starter.and_then(&now_known_as);
        self.log.highlights.follow_people(&now_known_as);
        self.log.scores.follow_people(now_known_as);
    }

    /// Counts a round that has ended, and sets up its roadblock.
    pub(crate) fn settle(&mut self, deal: &Deal, is_watched: bool, around: Surroundings, draws: &mut Draws) {
        if let Some(ending) = deal.ending().filter(|_| self.log.is_open) {
            let players = seated(deal, around.seating);
            self.count_round(deal.record(), &players);
            self.log.scores.void_gains(|player| has_left(player, around.seating));
            self.log.highlights.count_round(self.log.played, &ending.moments, &players);
            let test = Test::new(self.log.played == self.log.of, around, draws);
            self.roadblock = Some(Box::new(Roadblock::new(test, around.now)));
        }
        if let Some(roadblock) = &mut self.roadblock {
            roadblock.settle(is_watched, around.now);
        }
    }

    /// Does what has fallen due in the roadblock.
    pub(crate) fn advance(&mut self, around: Surroundings, draws: &mut Draws) {
        let Some(roadblock) = &mut self.roadblock else { return };
        if roadblock.test().is_none() {
            self.roadblock = None;
        } else if let Some(order) = roadblock.advance(around, draws) {
            self.log.scores.count_roadblock(order);
        }
    }

    pub(crate) fn view(&self, rounds: u8, deal: Option<&Deal>, seating: &Seating) -> NightView {
        let Logbook { played, opponents, ref scores, .. } = self.log;
        if let Some(deal) = deal.filter(|_| self.log.is_open) {
            let players = seated(deal, seating);
            let mut scores = scores.clone();
            scores
                .count_challenges(&players, |seat| deal.game().challenges_passed()[usize::from(seat)].into());
            scores.void_gains(|player| has_left(player, seating));
            let (worth, points) = (scores::worth(players.len()), scores.standings(false));
            let (stage, moments, most_stoned, first_game) = (NightStage::Playing, Vec::new(), None, None);
            return NightView {
                round: played + 1,
                of: rounds,
                stage,
                worth,
                points,
                moments,
                most_stoned,
                first_game,
            };
        }
        let stage = match &self.roadblock {
            Some(_) => NightStage::Roadblock,
            None if played < self.log.of => NightStage::Between,
            None => NightStage::Over,
        };
        let is_over = stage == NightStage::Over;
        let points = scores.standings(is_over);
        let moments = if is_over { self.log.highlights.all().to_vec() } else { Vec::new() };
        let most_stoned = points.iter().max_by_key(|row| row.marks).filter(|_| is_over).map(|row| row.player);
        let first_game = is_over.then_some(self.log.first_game);
        NightView {
            round: played,
            of: rounds,
            stage,
            worth: opponents.into(),
            points,
            moments,
            most_stoned,
            first_game,
        }
    }

    fn count_round(&mut self, record: &Record, players: &[PlayerId]) {
        let log = &mut self.log;
        log.scores.count_round(record, players);
        (log.played, log.is_open) = (log.played + 1, false);
        log.starter = players.get(usize::from(record.start.turn())).copied();
        log.opponents = scores::worth(players.len()) as u8;
    }
}

fn has_left(player: PlayerId, seating: &Seating) -> bool {
    seating.of(player).is_some_and(|who| who.is_gone)
}

fn seated(deal: &Deal, seating: &Seating) -> Vec<PlayerId> {
    (0..deal.game().hands().len() as Seat).map(|seat| seating.at(seat).id).collect()
}
