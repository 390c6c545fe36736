use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use tokio::sync::Semaphore;

/// A bounded number of threads for work that would hold up sockets. Jobs start in order of arrival.
pub(crate) struct Pool {
    threads: usize,
    free: Arc<Semaphore>,
    jobs: AtomicUsize,
}

/// Counts a job for as long as someone waits for it.
struct Counted<'a>(&'a AtomicUsize);

impl Pool {
    pub(crate) fn new(threads: usize) -> Self {
        Pool { threads, free: Arc::new(Semaphore::new(threads)), jobs: AtomicUsize::new(0) }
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
        tokio::task::spawn_blocking(work).await.ok()
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}
