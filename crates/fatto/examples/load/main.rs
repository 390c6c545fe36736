//! The load generator. It starts a server on loopback, plays real games on it at a fixed rate, and
//! reports what that cost. It reads `/proc`, so it needs Linux. See `docs/performance.md`.

mod server;
mod table;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Parser;
use futures_util::{StreamExt, stream};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

use server::Server;
use table::{Played, Table};

/// Plays games of four on a server of its own, and measures that server.
#[derive(Parser)]
struct Args {
    /// The binary to measure
    #[arg(long, default_value = "target/release/fatto")]
    server: PathBuf,
    /// Keep the server on this core, with taskset
    #[arg(long)]
    core: Option<u16>,
    /// [default: SQLite in a temporary folder]
    #[arg(long)]
    database: Option<String>,
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    rooms: u32,
    /// Moves a second, over all rooms
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    /// Seconds of play before measuring
    #[arg(long, default_value_t = 6)]
    warm: u32,
    /// Seconds of play to measure
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Abandon the rooms and do it all again on the same server, to see whether memory is reused
    #[arg(long, default_value_t = 1)]
    rounds: u32,
}

/// The tables, which take turns to move.
struct Floor {
    /// `None` while a table's move is under way.
    tables: Vec<Option<Box<Table>>>,
    next: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    let folder = tempfile::tempdir()?;
    let database = args.database.clone().unwrap_or(format!("sqlite:{}/load.db", folder.path().display()));
    let server = Server::start(&args.server, args.core, &database)?;
    sleep(Duration::from_millis(500)).await;
    let base_kib = server.resident_kib()?;
    println!("{} rooms, {} moves/s, for {} s after {} s", args.rooms, args.rate, args.seconds, args.warm);
    for round in 1..=args.rounds {
        println!("round {round}");
        let limit = Duration::from_secs((args.warm + args.seconds + 180).into());
        timeout(limit, measure(&args, &server, base_kib)).await.context("timed out")??;
        while round < args.rounds && !server.request("GET", "/metrics", "").await?.contains("fatto_rooms 0\n")
        {
            sleep(Duration::from_millis(200)).await;
        }
    }
    Ok(())
}

async fn measure(args: &Args, server: &Server, base_kib: f64) -> Result<()> {
    let mut tables = open_tables(server, args.rooms).await?;
    tables.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
    let mut floor = Floor { tables: tables.into_iter().map(|table| Some(table.into())).collect(), next: 0 };
    floor.play(args.rate, args.warm).await?;

    let cpu_before = server.cpu()?;
    let (mut moves, skipped) = floor.play(args.rate, args.seconds).await?;
    let (cpu, resident_kib) = (server.cpu()? - cpu_before, server.resident_kib()?);

    moves.sort_by_key(|played| played.latency);
    let count = moves.len() as f64;
    let latency_ms = |rank: f64| moves[((count - 1.0) * rank) as usize].latency.as_secs_f64() * 1e3;
    let messages = moves.iter().map(|played| played.sent).sum::<usize>() as f64;
    for (name, value) in [
        ("moves", count),
        ("moves skipped, the room still busy", skipped.into()),
        ("messages sent for a move", messages / count),
        ("bytes received for a move", moves.iter().map(|played| played.bytes).sum::<usize>() as f64 / count),
        ("server CPU for a move, µs", cpu.as_secs_f64() * 1e6 / count),
        ("server CPU for a message, µs", cpu.as_secs_f64() * 1e6 / messages),
        ("server memory, MiB", resident_kib / 1024.0),
        ("server memory for a room, KiB", (resident_kib - base_kib) / f64::from(args.rooms)),
        ("p50 from move to broadcast, ms", latency_ms(0.5)),
        ("p99 from move to broadcast, ms", latency_ms(0.99)),
        ("slowest, ms", latency_ms(1.0)),
    ] {
        println!("  {name:<36}{value:>10.1}");
    }
    Ok(())
}

async fn open_tables(server: &Server, rooms: u32) -> Result<Vec<Table>> {
    let mut opening =
        stream::iter(0..rooms).map(|seed| Table::open(server, seed.into())).buffer_unordered(40);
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
    Ok(tables)
}

impl Floor {
    /// Keeps to the rate whatever the server does. Returns the moves made, and how many were skipped.
    async fn play(&mut self, rate: u32, seconds: u32) -> Result<(Vec<Played>, u32)> {
        let start = Instant::now();
        let mut under_way = JoinSet::<(Result<Played>, usize, Box<Table>)>::new();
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
