//! The rooms in this node's memory. Each has one task, and all that happens to it goes through its mailbox.

mod audience;
mod clock;
mod finished;
mod handle;
mod task;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
};

use fatto_room::{Input, Refusal, Room};
use fatto_store::Node;
use tokio::sync::mpsc;

use crate::{
    app::App,
    limits::lock,
    secrets::{Code, room_entropy},
};
pub(crate) use finished::Finished;
use handle::Mail;
pub(crate) use handle::{Outgoing, RoomHandle};
use task::Loaded;

const MAILBOX: usize = 64;

#[derive(Default)]
pub(crate) struct Registry {
    mailboxes: Mutex<HashMap<Code, mpsc::Sender<Mail>>>,
    /// The database's last count, plus the rooms made here since.
    stored: AtomicU64,
    stopping: AtomicBool,
}

pub(crate) enum Whereabouts {
    Here(RoomHandle),
    Elsewhere(Node),
}

/// Makes a room, and stores what `first` does to it.
pub(crate) async fn create(app: &Arc<App>, first: Input) -> Result<Code, Refusal> {
    let mut room = Room::new(room_entropy(), clock::now());
    let change = room.handle(first, clock::now())?.change.expect("a new room's first input is a change");
    let change = task::storable(change);

    let one_more = |rooms| (rooms < app.config.max_rooms).then_some(rooms + 1);
    let stored = &app.rooms.stored;
    stored.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).map_err(|_| Refusal::ServerFull)?;
    loop {
        let code = Code::random();
        match app.store.create(code.as_str(), change.clone()).await {
            Ok(Some(lease)) => {
                app.metrics.rooms_created.inc();
                tracing::debug!(room = %code, "made a room");
                start(app, code, Some(Loaded::new(room, lease)));
                return Ok(code);
            }
            Ok(None) => {}
            Err(_) => {
                let _ =
                    stored.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |rooms| rooms.checked_sub(1));
                return Err(Refusal::StorageUnavailable);
            }
        }
    }
}

/// Finds a room, and loads it if no living node has it.
pub(crate) async fn find(app: &Arc<App>, code: Code) -> Result<Whereabouts, Refusal> {
    // A task can end between being found and being asked. The next one then starts afresh.
    for _ in 0..3 {
        let Some(room) = start(app, code, None) else { break };
        if let Some(owner) = room.ask(Mail::Locate).await {
            return Ok(owner?.map_or(Whereabouts::Here(room), Whereabouts::Elsewhere));
        }
    }
    Err(Refusal::StorageUnavailable)
}

/// Starts the room's task unless it runs already. `None` once the server is stopping.
fn start(app: &Arc<App>, code: Code, loaded: Option<Loaded>) -> Option<RoomHandle> {
    let mut mailboxes = lock(&app.rooms.mailboxes);
    if app.rooms.stopping.load(Ordering::Relaxed) {
        return None;
    }
    if let Some(mailbox) = mailboxes.get(&code) {
        return Some(RoomHandle(mailbox.clone()));
    }
    let (mailbox, mail) = mpsc::channel(MAILBOX);
    mailboxes.insert(code, mailbox.clone());
    drop(mailboxes);
    task::spawn(app.clone(), code, &mailbox, mail, loaded);
    Some(RoomHandle(mailbox))
}

impl Registry {
    pub(crate) fn in_memory(&self) -> usize {
        lock(&self.mailboxes).len()
    }

    pub(crate) fn stored(&self) -> u64 {
        self.stored.load(Ordering::Relaxed)
    }

    pub(crate) fn set_stored(&self, rooms: u64) {
        self.stored.store(rooms, Ordering::Relaxed);
    }

    /// Has a room claimed again, or let go if it has been deleted or another node has it by now.
    pub(crate) fn reload(&self, code: Code) {
        tell(lock(&self.mailboxes).get(&code), || Mail::Reload);
    }

    pub(crate) fn reload_all(&self) {
        tell(lock(&self.mailboxes).values(), || Mail::Reload);
    }

    /// Ends each room's task, which closes its sockets.
    pub(crate) fn drop_all(&self) {
        tell(lock(&self.mailboxes).values(), || Mail::Stop);
    }

    /// Drops every room, and loads no more.
    pub(crate) fn stop_all(&self) {
        self.stopping.store(true, Ordering::Relaxed);
        self.drop_all();
    }

    /// Removes a room's mailbox, if `should` agrees while nobody can take a new handle to it.
    fn remove(&self, code: Code, mailbox: &mpsc::WeakSender<Mail>, should: impl FnOnce() -> bool) -> bool {
        let mut mailboxes = lock(&self.mailboxes);
        let is_ours = |listed| mailbox.upgrade().is_some_and(|ours| ours.same_channel(listed));
        mailboxes.get(&code).is_some_and(is_ours) && should() && mailboxes.remove(&code).is_some()
    }
}

/// Without waiting for any of them.
fn tell<'a>(mailboxes: impl IntoIterator<Item = &'a mpsc::Sender<Mail>>, mail: fn() -> Mail) {
    for mailbox in mailboxes {
        let mailbox = mailbox.clone();
        tokio::spawn(async move { mailbox.send(mail()).await.is_ok() });
    }
}
