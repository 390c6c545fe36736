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
    marks: u8,
}

/// In the order of the last roadblock.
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
            (row.earlier, row.gained) = (row.points(), Gained::default());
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

    pub(super) fn count_roadblock(&mut self, order: &[Racer]) {
        for racer in order {
            self.row(racer.player).gained.roadblock = racer.points.unwrap_or(0);
        }
        self.0.sort_by_key(|row| {
            order.iter().position(|racer| racer.player == row.player).unwrap_or(usize::MAX)
        });
    }

    pub(super) fn follow_people(&mut self, now_known_as: impl Fn(PlayerId) -> Option<PlayerId>) {
        self.0.retain_mut(|row| now_known_as(row.player).map(|player| row.player = player).is_some());
    }

    /// Best first, and between equal points as in the last roadblock.
    pub(super) fn standings(&self, parts_ties: bool) -> Vec<NightPoints> {
        let mut rows = self.0.clone();
        rows.sort_by_key(|row| Reverse(row.points()));
        let standing = |(index, row): (usize, &Row)| {
            let ahead =
                if parts_ties { index } else { rows.partition_point(|other| other.points() > row.points()) };
            let Row { player, marks, gained, .. } = *row;
            NightPoints { player, points: row.points(), place: (ahead + 1) as u8, marks, gained }
        };
        rows.iter().enumerate().map(standing).collect()
    }

    fn row(&mut self, player: PlayerId) -> &mut Row {
        let index = self.0.iter().position(|row| row.player == player).unwrap_or_else(|| {
            self.0.push(Row { player, earlier: 0, gained: Gained::default(), marks: 0 });
            self.0.len() - 1
        });
        &mut self.0[index]
    }
}
