use fatto_room::Refusal;
use prometheus_client::{
    encoding::{prometheus_text, text},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

/// Counts only: nothing here names a room or a person.
pub(crate) struct Metrics {
    pub(crate) sockets: Gauge,
    pub(crate) messages: Counter,
    pub(crate) slow_sockets: Counter,
    pub(crate) rooms_created: Counter,
    pub(crate) rooms_expired: Counter,
    pub(crate) bot_decisions: Counter,
    pub(crate) reviews: Counter,
    pub(crate) forwarded: Counter,
    pub(crate) failed_changes: Counter,
    pub(crate) commit_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
}

/// What other parts of the server count for themselves, as of now.
pub(crate) struct Readings {
    pub(crate) rooms: u64,
    pub(crate) rooms_stored: u64,
    pub(crate) stored_bytes: u64,
    pub(crate) is_storage_up: bool,
    pub(crate) is_storage_damaged: bool,
    pub(crate) bot_decisions_pending: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Prometheus,
    OpenMetrics,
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
            reviews: Counter::default(),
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

    pub(crate) fn render(&self, readings: &Readings, format: Format) -> String {
        let mut registry = Registry::with_prefix("fatto");
        for (name, help, value) in [
            ("rooms", "Rooms in this node's memory", readings.rooms),
            ("rooms_stored", "Rooms in the database", readings.rooms_stored),
            ("stored_bytes", "What the rooms take in the database", readings.stored_bytes),
            ("storage_up", "1 while the database takes writes", readings.is_storage_up.into()),
            (
                "storage_damaged",
                "1 once damage has been met in the database",
                readings.is_storage_damaged.into(),
            ),
            ("bot_decisions_pending", "Bot decisions being made or waiting", readings.bot_decisions_pending),
        ] {
            registry.register(name, help, ConstGauge::new(value.cast_signed()));
        }
        for (name, help, counter) in [
            ("messages", "Socket messages received", &self.messages),
            ("slow_sockets", "Sockets dropped for not reading", &self.slow_sockets),
            ("rooms_created", "Rooms made", &self.rooms_created),
            ("rooms_expired", "Rooms deleted for their age", &self.rooms_expired),
            ("bot_decisions", "Decisions made by bots", &self.bot_decisions),
            ("reviews", "Reviews worked out", &self.reviews),
            ("forwarded_requests", "Requests passed to the node that owns their room", &self.forwarded),
            ("failed_changes", "Changes that could not be stored", &self.failed_changes),
        ] {
            registry.register(name, help, counter.clone());
        }
        registry.register("sockets", "Open sockets of this node's rooms", self.sockets.clone());
        registry.register("refusals", "Refused requests and messages", self.refusals.clone());
        registry.register("commit_seconds", "Time to store a change", self.commit_seconds.clone());

        let mut page = String::new();
        let written = match format {
            Format::Prometheus => prometheus_text::encode(&mut page, &registry),
            Format::OpenMetrics => text::encode(&mut page, &registry),
        };
        written.expect("writing to a string cannot fail");
        page
    }
}
