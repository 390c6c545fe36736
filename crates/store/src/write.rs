//! A change on its way to a commit, and what its writer may be told of it.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use tokio::{sync::oneshot, time::timeout};

use crate::{Change, Lease, Unavailable, WriteError, error::Fault};

pub(crate) struct Write {
    pub(crate) lease: Lease,
    pub(crate) change: Change,
    fate: Arc<OnceLock<Fate>>,
    reply: oneshot::Sender<Result<(), WriteError>>,
}

/// The writer's end of a [`Write`].
pub(crate) struct Receipt {
    fate: Arc<OnceLock<Fate>>,
    reply: oneshot::Receiver<Result<(), WriteError>>,
}

/// Whichever comes first excludes the other, so that a change that was refused is never stored.
#[derive(PartialEq)]
enum Fate {
    Begun,
    Withdrawn,
}

impl Write {
    /// Bounds how long one commit can take.
    pub(crate) const MOST_IN_A_COMMIT: usize = 512;

    pub(crate) fn new(lease: Lease, change: Change) -> (Write, Receipt) {
        let (fate, (sender, receiver)) = (Arc::default(), oneshot::channel());
        (Write { lease, change, fate: Arc::clone(&fate), reply: sender }, Receipt { fate, reply: receiver })
    }

    /// Returns whether the change may be stored.
    pub(crate) fn begin(&self) -> bool {
        *self.fate.get_or_init(|| Fate::Begun) == Fate::Begun
    }

    /// Tells each writer how the commit went. `stored` says for each whether its lease still held.
    ///
    /// If the commit met damage, returns the writes to try one by one: it may be a single room's.
    pub(crate) fn answer(batch: Vec<Write>, stored: &Result<Vec<bool>, Unavailable>) -> Vec<Write> {
        if batch.len() > 1 && stored.as_ref().is_err_and(Unavailable::is_damage) {
            return batch;
        }
        for (index, write) in batch.into_iter().enumerate() {
            // A writer that has stopped waiting loads its room again.
            let _ = write.reply.send(match stored {
                Ok(stored) if stored[index] => Ok(()),
                Ok(_) => Err(WriteError::Fenced),
                Err(error) => Err(error.clone().into()),
            });
        }
        Vec::new()
    }
}

impl Receipt {
    /// Gives the write `patience` to begin, and as long again to end.
    pub(crate) async fn outcome(mut self, patience: Duration) -> Result<(), WriteError> {
        let reply = match timeout(patience, &mut self.reply).await {
            Ok(reply) => reply,
            Err(_) if self.withdraw() => {
                return Err(Unavailable::after(patience).with_fault(Fault::Refused).into());
            }
            Err(_) => {
                timeout(patience, &mut self.reply).await.map_err(|_| Unavailable::after(patience * 2))?
            }
        };
        reply.map_err(|_| Unavailable::closed())?
    }

    fn withdraw(&self) -> bool {
        *self.fate.get_or_init(|| Fate::Withdrawn) == Fate::Withdrawn
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATIENCE: Duration = Duration::from_millis(1);

    fn write() -> (Write, Receipt) {
        Write::new(Lease { room: 1, epoch: 1 }, Change::new(1, ""))
    }

    async fn may_have_happened(receipt: Receipt) -> bool {
        match receipt.outcome(PATIENCE).await {
            Err(WriteError::Unavailable(error)) => error.may_have_happened(),
            other => panic!("{other:?}"),
        }
    }

    #[tokio::test]
    async fn a_write_that_waited_too_long_is_refused_and_never_begins() {
        let (write, receipt) = write();
        assert!(!may_have_happened(receipt).await);
        assert!(!write.begin());
    }

    #[tokio::test]
    async fn a_write_that_began_and_never_ended_is_not_called_refused() {
        let (write, receipt) = write();
        assert!(write.begin());
        assert!(may_have_happened(receipt).await);
    }
}
