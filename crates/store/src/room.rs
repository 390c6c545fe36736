//! What the store takes and gives.

use tokio::sync::oneshot;

use crate::{Unavailable, WriteError};

/// Stored in one transaction.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    /// Rises with each change of a room.
    pub seq: u64,
    /// Replaces the last one.
    pub snapshot: String,
    /// Whether the history is deleted before `entry` is added.
    pub clear_history: bool,
    /// Whether all of the history but its oldest entry is deleted before `entry` is added.
    pub trim_history: bool,
    pub entry: Option<String>,
}

/// The right to write a room, until it is claimed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease {
    pub(crate) room: i64,
    pub(crate) epoch: i64,
}

#[derive(Debug)]
pub enum Claim {
    Ours {
        lease: Lease,
        snapshot: String,
        history: Vec<String>,
    },
    /// A living node owns the room.
    Elsewhere(Node),
    Missing,
}

/// Never given out twice. A node that was taken for dead comes back under a new one.
pub type NodeId = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    pub id: NodeId,
    /// The host and port at which other nodes reach it.
    pub address: String,
}

/// The cluster as of the last heartbeat. SQLite has none, and leaves this at its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Membership {
    me: NodeId,
    others: Vec<NodeId>,
    /// Ids only rise, so a node above this has joined since.
    newest: NodeId,
}

/// A change that waits for the next commit.
pub(crate) struct Write {
    pub(crate) lease: Lease,
    pub(crate) change: Change,
    pub(crate) reply: oneshot::Sender<Result<(), WriteError>>,
}

impl Change {
    /// A change that leaves the history as it is.
    pub fn new(seq: u64, snapshot: impl Into<String>) -> Self {
        Change { seq, snapshot: snapshot.into(), clear_history: false, trim_history: false, entry: None }
    }
}

impl Membership {
    /// When this changes, every lease is void.
    pub fn me(&self) -> NodeId {
        self.me
    }

    /// Whether a node has left or died.
    pub fn has_lost(&self, node: NodeId) -> bool {
        node <= self.newest && node != self.me && !self.others.contains(&node)
    }

    /// Returns whether anything changed.
    pub(crate) fn update(&mut self, me: NodeId, others: Vec<NodeId>) -> bool {
        let newest = others.iter().copied().fold(self.newest.max(me), NodeId::max);
        std::mem::replace(self, Membership { me, others, newest }) != *self
    }
}

impl Write {
    /// Bounds how long one commit can take.
    pub(crate) const MOST_IN_A_COMMIT: usize = 512;

    /// Tells each writer how the commit went. `stored` says for each whether its lease still held.
    pub(crate) fn answer(batch: Vec<Write>, stored: &Result<Vec<bool>, Unavailable>) {
        for (index, write) in batch.into_iter().enumerate() {
            // A writer that has stopped waiting loads its room again.
            let _ = write.reply.send(match stored {
                Ok(stored) if stored[index] => Ok(()),
                Ok(_) => Err(WriteError::Fenced),
                Err(error) => Err(error.clone().into()),
            });
        }
    }
}
