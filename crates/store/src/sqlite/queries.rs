use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OptionalExtension, Result, Row, Transaction, TransactionBehavior, params};

use crate::{Change, Claim, Lease, room::Write};

pub(super) fn create(connection: &mut Connection, code: &str, change: &Change) -> Result<Option<Lease>> {
    let transaction = begin(connection)?;
    let lease = transaction
        .prepare_cached(
            "INSERT INTO rooms (code, epoch, updated, swept, snapshot) VALUES (?1, 1, ?2, ?2, ?3)
             ON CONFLICT (code) DO NOTHING RETURNING id, epoch",
        )?
        .query_row(params![code, now(), change.snapshot], lease)
        .optional()?;
    if let Some(lease) = lease {
        extend_history(&transaction, lease, change)?;
    }
    transaction.commit()?;
    Ok(lease)
}

/// One process has the file to itself as a rule, so no room is ever elsewhere. If two do share it, the
/// epoch still keeps them from both writing a room.
pub(super) fn claim(connection: &mut Connection, code: &str) -> Result<Claim> {
    let transaction = begin(connection)?;
    let room = transaction
        .prepare_cached("UPDATE rooms SET epoch = epoch + 1 WHERE code = ? RETURNING id, epoch, snapshot")?
        .query_row([code], |row| Ok((lease(row)?, text(row, 2)?)))
        .optional()?;
    let Some((lease, snapshot)) = room else { return Ok(Claim::Missing) };
    let history = transaction
        .prepare_cached("SELECT entry FROM history WHERE room = ? ORDER BY seq")?
        .query_map([lease.room], |row| text(row, 0))?
        .collect::<Result<_>>()?;
    transaction.commit()?;
    Ok(Claim::Ours { lease, snapshot, history })
}

/// Returns for each write whether its lease still held.
pub(super) fn commit(connection: &mut Connection, batch: &[Write]) -> Result<Vec<bool>> {
    let transaction = begin(connection)?;
    let now = now();
    let mut stored = Vec::with_capacity(batch.len());
    for Write { lease, change, .. } in batch {
        let rows = transaction
            .prepare_cached("UPDATE rooms SET snapshot = ?, updated = ? WHERE id = ? AND epoch = ?")?
            .execute(params![change.snapshot, now, lease.room, lease.epoch])?;
        if rows == 1 {
            extend_history(&transaction, *lease, change)?;
        }
        stored.push(rows == 1);
    }
    transaction.commit()?;
    Ok(stored)
}

/// Returns an entry for each room examined: its code if it was deleted.
pub(super) fn expire(connection: &mut Connection, age: Duration, most: u16) -> Result<Vec<Option<String>>> {
    let transaction = begin(connection)?;
    let cutoff = now().saturating_sub(millis(age));
    let rooms: Vec<(i64, Option<String>)> = transaction
        .prepare_cached("SELECT id, iif(updated < ?1, code, NULL) FROM rooms WHERE swept < ?1 LIMIT ?2")?
        .query_map(params![cutoff, most], |row| row.try_into())?
        .collect::<Result<_>>()?;
    for &(room, ref expired) in &rooms {
        if expired.is_some() {
            clear_history(&transaction, room)?;
            transaction.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([room])?;
        } else {
            transaction.prepare_cached("UPDATE rooms SET swept = updated WHERE id = ?")?.execute([room])?;
        }
    }
    transaction.commit()?;
    Ok(rooms.into_iter().map(|(_, code)| code).collect())
}

pub(super) fn count(connection: &mut Connection) -> Result<u64> {
    connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0).map(i64::unsigned_abs))
}

pub(super) fn probe(connection: &mut Connection, bytes: u32) -> Result<()> {
    connection.execute("REPLACE INTO probe VALUES (1, randomblob(?))", [bytes]).map(drop)
}

fn begin(connection: &mut Connection) -> Result<Transaction<'_>> {
    connection.transaction_with_behavior(TransactionBehavior::Immediate)
}

fn extend_history(connection: &Connection, lease: Lease, change: &Change) -> Result<()> {
    if change.clear_history {
        clear_history(connection, lease.room)?;
    }
    if let Some(entry) = &change.entry {
        connection
            .prepare_cached("INSERT INTO history (room, seq, entry) VALUES (?, ?, ?)")?
            .execute(params![lease.room, change.seq.cast_signed(), entry])?;
    }
    Ok(())
}

fn clear_history(connection: &Connection, room: i64) -> Result<()> {
    connection.prepare_cached("DELETE FROM history WHERE room = ?")?.execute([room]).map(drop)
}

fn lease(row: &Row<'_>) -> Result<Lease> {
    Ok(Lease { room: row.get(0)?, epoch: row.get(1)? })
}

/// Damage that is no longer text is still handed over, for the room's reader to refuse.
fn text(row: &Row<'_>, column: usize) -> Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into_owned())
}

fn now() -> i64 {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}
