//! SQLite, on a thread of its own: a commit can stall for many milliseconds.

mod file;
mod queries;

use std::{
    path::Path,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::{Change, Claim, Lease, OpenError, Unavailable, gather::Gatherer, room::Write};
use file::DatabaseFile;

pub(crate) struct Sqlite {
    // Each room waits for its write, so the queue is no longer than there are rooms and requests.
    jobs: mpsc::Sender<Job>,
}

enum Job {
    Write(Write),
    Run(Box<dyn FnOnce(&mut DatabaseFile) + Send>),
    Close(oneshot::Sender<()>),
}

impl Sqlite {
    pub(crate) fn open(path: &Path) -> Result<Self, OpenError> {
        let file = DatabaseFile::open(path)?;
        let (jobs, queue) = mpsc::channel();
        let worker = thread::Builder::new().name("sqlite".to_owned());
        worker.spawn(move || work(file, &queue)).map_err(Unavailable::because)?;
        Ok(Sqlite { jobs })
    }

    pub(crate) fn enqueue(&self, write: Write) {
        // After `close`, the writer learns from its dropped reply.
        let _ = self.jobs.send(Job::Write(write));
    }

    pub(crate) async fn create(&self, code: &str, change: Change) -> Result<Option<Lease>, Unavailable> {
        let code = code.to_owned();
        self.run(move |connection| queries::create(connection, &code, &change)).await
    }

    pub(crate) async fn claim(&self, code: &str) -> Result<Claim, Unavailable> {
        let code = code.to_owned();
        self.run(move |connection| queries::claim(connection, &code)).await
    }

    pub(crate) async fn expire(&self, age: Duration, most: u16) -> Result<Vec<Option<String>>, Unavailable> {
        self.run(move |connection| queries::expire(connection, age, most)).await
    }

    pub(crate) async fn count(&self) -> Result<u64, Unavailable> {
        self.run(queries::count).await
    }

    pub(crate) async fn stored_bytes(&self) -> Result<u64, Unavailable> {
        self.run(queries::stored_bytes).await
    }

    pub(crate) async fn probe(&self, is_recovering: bool) -> Result<(), Unavailable> {
        // More than a move takes, so that a disk that is still nearly full does not pass for mended.
        let bytes = if is_recovering { 64 * 1024 } else { 16 };
        self.run(move |connection| queries::probe(connection, bytes)).await
    }

    pub(crate) async fn close(&self) -> Result<(), Unavailable> {
        let (reply, closed) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(reply));
        closed.await.map_err(|_| Unavailable::closed())
    }

    async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        let (reply, result) = oneshot::channel();
        let _ = self.jobs.send(Job::Run(Box::new(move |file| {
            if !reply.is_closed() {
                let _ = reply.send(file.with(query));
            }
        })));
        result.await.map_err(|_| Unavailable::closed())?
    }
}

fn work(mut file: DatabaseFile, queue: &Receiver<Job>) {
    let (mut next, mut gatherer) = (None, Gatherer::new());
    loop {
        let job = match (next.take(), file.flush_if_due()) {
            (Some(job), _) => Ok(job),
            (None, Some(wait)) => queue.recv_timeout(wait),
            (None, None) => queue.recv().map_err(RecvTimeoutError::from),
        };
        match job {
            Ok(Job::Write(first)) => {
                if let Some(wait) = gatherer.wait_for(first.lease) {
                    thread::sleep(wait);
                }
                let mut batch = vec![first];
                while next.is_none() && batch.len() < Write::MOST_IN_A_COMMIT {
                    match queue.try_recv() {
                        Ok(Job::Write(write)) => batch.push(write),
                        Ok(other) => next = Some(other),
                        Err(_) => break,
                    }
                }
                gatherer.gathered(batch.len());
                let stored = file.with(|connection| queries::commit(connection, &batch));
                Write::answer(batch, &stored);
            }
            Ok(Job::Run(run)) => run(&mut file),
            Ok(Job::Close(reply)) => {
                file.close();
                let _ = reply.send(());
                return;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return file.close(),
        }
    }
}
