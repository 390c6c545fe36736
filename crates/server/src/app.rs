use std::{num::NonZero, thread};

use fatto_store::Store;

use crate::{Config, http::LastProbe, limits::Limits, metrics::Metrics, pool::Pool, rooms::Registry};

/// What every request and every room shares.
pub(crate) struct App {
    /// Its `bind` has the real port.
    pub(crate) config: Config,
    pub(crate) store: Store,
    pub(crate) rooms: Registry,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(crate) last_probe: LastProbe,
    pub(crate) bots: Pool,
    /// For long work, such as a review, which must never keep a bot waiting.
    pub(crate) chores: Pool,
}

impl App {
    pub(crate) fn new(config: Config, store: Store) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        App {
            limits: Limits::new(config.rate_limits),
            config,
            store,
            rooms: Registry::default(),
            metrics: Metrics::default(),
            last_probe: LastProbe::default(),
            bots: Pool::new(cores.div_ceil(2)),
            chores: Pool::new(cores.div_ceil(4)),
        }
    }
}
