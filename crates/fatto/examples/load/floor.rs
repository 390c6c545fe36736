//! Many tables, playing at a fixed rate.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::{StreamExt, stream};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use tokio::{task::JoinSet, time::sleep};

use crate::{
    server::Server,
    table::{Played, Table, Workload},
};

/// The tables, which take turns to move.
pub(crate) struct Floor {
    /// `None` while a table's move is under way.
    tables: Vec<Option<Table>>,
    next: usize,
}

impl Floor {
    pub(crate) async fn open(server: &Server, workload: Workload, rooms: u32) -> Result<Floor> {
        let mut opening =
            stream::iter(0..rooms).map(|number| Table::open(server, workload, number)).buffer_unordered(40);
        let (mut tables, mut last_sign_of_life) = (Vec::new(), Instant::now());
        while let Some(table) = opening.next().await {
            tables.push(table?);
            // Those who wait answer no pings, and on a slow machine would be taken for gone.
            if last_sign_of_life.elapsed() > Duration::from_secs(20) {
                last_sign_of_life = Instant::now();
                for table in &mut tables {
                    table.show_life().await?;
                }
            }
        }
        tables.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        Ok(Floor { tables: tables.into_iter().map(Some).collect(), next: 0 })
    }

    /// Keeps to the rate whatever the server does. Returns the moves made, and how many were skipped.
    pub(crate) async fn play(&mut self, rate: u32, seconds: u32) -> Result<(Vec<Played>, u32)> {
        let start = Instant::now();
        let mut under_way = JoinSet::<(Result<Played>, usize, Table)>::new();
        let (mut moves, mut begun, mut skipped) = (Vec::new(), 0, 0);
        while begun < rate * seconds || !under_way.is_empty() {
            sleep(Duration::from_millis(1)).await;
            while let Some(done) = under_way.try_join_next() {
                let (played, place, table) = done?;
                moves.push(played?);
                self.tables[place] = Some(table);
            }
            let due = (start.elapsed().as_secs_f64() * f64::from(rate)) as u32;
            while begun < due.min(rate * seconds) {
                let place = self.next;
                (self.next, begun) = ((place + 1) % self.tables.len(), begun + 1);
                match self.tables[place].take() {
                    Some(mut table) => _ = under_way.spawn(async move { (table.play().await, place, table) }),
                    None => skipped += 1,
                }
            }
        }
        Ok((moves, skipped))
    }
}
