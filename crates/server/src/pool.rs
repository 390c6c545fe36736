use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use tokio::sync::{Semaphore, oneshot};

/// A bounded number of threads for work that would hold up sockets. Jobs start in order of arrival.
pub(crate) struct Pool {
    threads: usize,
    priority: Priority,
    free: Arc<Semaphore>,
    jobs: AtomicUsize,
}

#[derive(Clone, Copy)]
pub(crate) enum Priority {
    /// A game is waiting for it.
    Live,
    /// It gives way to games for the processor.
    Background,
}

/// Counts a job for as long as someone waits for it.
struct Counted<'a>(&'a AtomicUsize);

impl Pool {
    pub(crate) fn new(threads: usize, priority: Priority) -> Self {
        Pool { threads, priority, free: Arc::new(Semaphore::new(threads)), jobs: AtomicUsize::new(0) }
    }

    /// Running and waiting.
    pub(crate) fn jobs(&self) -> usize {
        self.jobs.load(Ordering::Relaxed)
    }

    /// `job` is told how many jobs each thread has before it, itself included. `None` if it panics.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(usize) -> T + Send + 'static,
    ) -> Option<T> {
        self.jobs.fetch_add(1, Ordering::Relaxed);
        let _counted = Counted(&self.jobs);
        let thread = self.free.clone().acquire_owned().await.ok()?;
        let load = self.jobs().div_ceil(self.threads);
        let work = move || {
            let _thread = thread;
            job(load)
        };
        match self.priority {
            Priority::Live => tokio::task::spawn_blocking(work).await.ok(),
            Priority::Background => in_background(work).await,
        }
    }
}

/// On a new thread, since one whose priority has been lowered cannot get it back.
async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (reply, result) = oneshot::channel();
    let thread = thread::Builder::new().name("background".to_owned()).spawn(move || {
        // Elsewhere this would slow the whole process.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        let _ = reply.send(work());
    });
    thread.ok()?;
    result.await.ok()
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn background_work_gives_way_and_leaves_other_threads_as_they_were() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let usual = niceness();
        let background = Pool::new(1, Priority::Background).run(move |_| niceness()).await;
        let live = Pool::new(1, Priority::Live).run(move |_| niceness()).await;
        assert_eq!((background, live, niceness()), (Some(19.min(usual + 5)), Some(usual), usual));
    }
}
