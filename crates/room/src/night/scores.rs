//! A night's points. The scale is tuned in `tuning.rs`.

use std::cmp::Reverse;

use fatto_rules::{Event, PublicEvent, Record, Seat};
use serde::{Deserialize, Serialize};

use crate::{Gained, NightPoints, PlayerId, Racer, Trap};

#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
struct Row {
    player: PlayerId,
    /// From the rounds before that of `gained`.
    earlier: u16,
    gained: Gained,
    /// Their place in that round's roadblock.
    raced: Option<u8>,
    marks: u8,
}

#[derive(Clone, Default, Hash, Serialize, Deserialize)]
pub(super) struct Scores(Vec<Row>);

/// A point for each opponent. At a fixed price, the roadblock would make a lottery of a large table.
pub(super) fn worth(players: usize) -> u16 {
    players.saturating_sub(1) as u16
}

impl Row {
    fn points(self) -> u16 {
        let Gained { survived, challenges, trap, roadblock } = self.gained;
        [survived, challenges, trap, roadblock].into_iter().fold(self.earlier, u16::saturating_add)
    }
}

impl Scores {
    /// Begins a round's gains, for these players by seat.
    pub(super) fn count_challenges(&mut self, players: &[PlayerId], passed: impl Fn(Seat) -> u16) {
        for row in &mut self.0 {
            (row.earlier, row.gained, row.raced) = (row.points(), Gained::default(), None);
        }
        for (seat, &player) in (0..).zip(players) {
            self.row(player).gained.challenges = passed(seat).saturating_mul(worth(players.len()));
        }
    }

    pub(super) fn count_round(&mut self, record: &Record, players: &[PlayerId]) {
        let public = || {
            record
                .events()
                .filter_map(|event| if let Event::Public(event) = event { Some(event) } else { None })
        };
        let passed = |seat| {
            public().filter(|&event| *event == PublicEvent::ChallengeEnded { seat, passed: true }).count()
        };
        self.count_challenges(players, |seat| passed(seat) as u16);
        let loser = public()
            .find_map(|event| if let PublicEvent::Out { seat, .. } = *event { Some(seat) } else { None });
        let trap = loser.and_then(|loser| Trap::that_put_out(loser, record));
        let trapper = trap.filter(|trap| trap.hider != trap.victim).map(|trap| trap.hider);
        for (seat, &player) in (0..).zip(players) {
            let (row, worth) = (self.row(player), worth(players.len()));
            row.marks = row.marks.saturating_add((loser == Some(seat)).into());
            row.gained.survived = if loser == Some(seat) { 0 } else { worth };
            row.gained.trap = if trapper == Some(seat.into()) { worth } else { 0 };
        }
    }

    /// What a bot does in the seat of someone who has left earns them nothing.
    pub(super) fn void_gains(&mut self, has_left: impl Fn(PlayerId) -> bool) {
        self.0.iter_mut().filter(|row| has_left(row.player)).for_each(|row| row.gained = Gained::default());
    }

    pub(super) fn count_roadblock(&mut self, order: &[Racer]) {
        for racer in order {
            let row = self.row(racer.player);
            (row.gained.roadblock, row.raced) = (racer.points.unwrap_or(0), racer.place);
        }
    }

    /// Someone who is back may have raced under their new id already.
    pub(super) fn follow_people(&mut self, now_known_as: impl Fn(PlayerId) -> Option<PlayerId>) {
        let changed: Vec<Row> =
            self.0.extract_if(.., |row| now_known_as(row.player) != Some(row.player)).collect();
        for old in changed {
            if let Some(player) = now_known_as(old.player) {
                let row = self.row(player);
                *row = Row { player, earlier: old.earlier.saturating_add(row.points()), ..old };
            }
        }
    }

    /// Best first. At the end, equal points are parted by the last roadblock, and then by fewer marks.
    pub(super) fn standings(&self, parts_ties: bool) -> Vec<NightPoints> {
        let merit = |row: &Row| {
            (Reverse(row.points()), parts_ties.then(|| (row.raced.unwrap_or(u8::MAX), row.marks)))
        };
        let mut rows = self.0.clone();
        rows.sort_by_key(merit);
        let standing = |row: &Row| {
            let ahead = rows.partition_point(|other| merit(other) < merit(row));
            let Row { player, marks, gained, .. } = *row;
            NightPoints { player, points: row.points(), place: (ahead + 1) as u8, marks, gained }
        };
        rows.iter().map(standing).collect()
    }

    fn row(&mut self, player: PlayerId) -> &mut Row {
        let index = self.0.iter().position(|row| row.player == player).unwrap_or_else(|| {
            self.0.push(Row { player, earlier: 0, gained: Gained::default(), raced: None, marks: 0 });
            self.0.len() - 1
        });
        &mut self.0[index]
    }
}
