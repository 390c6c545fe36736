use fatto_room::Refusal;
use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::app::App;

/// Counts only: nothing here names a room or a person.
pub(crate) struct Metrics {
    pub(crate) sockets: Gauge,
    pub(crate) messages: Counter,
    pub(crate) slow_sockets: Counter,
    pub(crate) rooms_created: Counter,
    pub(crate) rooms_expired: Counter,
    pub(crate) bot_decisions: Counter,
    pub(crate) forwarded: Counter,
    pub(crate) failed_changes: Counter,
    pub(crate) commit_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        Metrics {
            sockets: Gauge::default(),
            messages: Counter::default(),
            slow_sockets: Counter::default(),
            rooms_created: Counter::default(),
            rooms_expired: Counter::default(),
            bot_decisions: Counter::default(),
            forwarded: Counter::default(),
            failed_changes: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.000_25, 2.0, 14)),
            refusals: Family::default(),
        }
    }
}

impl Metrics {
    pub(crate) fn refused(&self, refusal: &Refusal) {
        let json = serde_json::to_value(refusal).unwrap_or_default();
        let code = json["code"].as_str().unwrap_or_default().to_owned();
        self.refusals.get_or_create(&[("code", code)]).inc();
    }
}

pub(crate) fn render(app: &App) -> String {
    let metrics = &app.metrics;
    let mut registry = Registry::with_prefix("fatto");
    for (name, help, value) in [
        ("rooms", "Rooms in this node's memory", app.rooms.in_memory() as u64),
        ("rooms_stored", "Rooms in the database", app.rooms.stored()),
        ("storage_up", "1 while the database takes writes", app.store.is_healthy().into()),
        ("bot_decisions_pending", "Bot decisions being made or waiting", app.bots.jobs() as u64),
    ] {
        registry.register(name, help, ConstGauge::new(value.cast_signed()));
    }
    for (name, help, counter) in [
        ("messages", "Socket messages received", &metrics.messages),
        ("slow_sockets", "Sockets dropped for not reading", &metrics.slow_sockets),
        ("rooms_created", "Rooms made", &metrics.rooms_created),
        ("rooms_expired", "Rooms deleted for their age", &metrics.rooms_expired),
        ("bot_decisions", "Decisions made by bots", &metrics.bot_decisions),
        ("forwarded_requests", "Requests passed to the node that owns their room", &metrics.forwarded),
        ("failed_changes", "Changes that could not be stored", &metrics.failed_changes),
    ] {
        registry.register(name, help, counter.clone());
    }
    registry.register("sockets", "Open sockets of this node's rooms", metrics.sockets.clone());
    registry.register("refusals", "Refused requests and messages", metrics.refusals.clone());
    registry.register("commit_seconds", "Time to store a change", metrics.commit_seconds.clone());

    let mut page = String::new();
    text::encode(&mut page, &registry).expect("writing to a string cannot fail");
    page
}

/// Prometheus's own text format describes a counter by its full name, where OpenMetrics leaves `_total` off.
pub(crate) fn in_older_format(page: &str) -> String {
    let counters = page.lines().filter_map(|line| line.strip_prefix("# TYPE")?.strip_suffix(" counter"));
    counters.fold(page.replace("# EOF\n", ""), |page, name| {
        page.replace(&format!("{name} "), &format!("{name}_total "))
    })
}
