//! One room's task: it feeds the room its inputs, stores each change, and only then tells anyone.

use std::{pin::pin, sync::Arc, time::Duration};

use fatto_room::{ClientMessage, Input, Output, Refusal, Room, ServerMessage, TokenHash};
use fatto_store::{Claim, Lease, Node};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};

use super::{
    Finished, Mail, Outgoing, RoomHandle,
    audience::Audience,
    clock::{alarm_for, now},
};
use crate::{
    app::App,
    bots,
    secrets::{Code, room_entropy},
};

/// How long a room with no socket stays in memory, in case someone is about to connect.
const LINGER: Duration = Duration::from_secs(5);

/// How often a room that could not be stored tries to load itself again.
const RETRY: Duration = Duration::from_millis(250);

pub(super) struct Loaded {
    room: Room,
    lease: Lease,
    finished: Option<Arc<Finished>>,
}

struct Task {
    app: Arc<App>,
    code: Code,
    mailbox: mpsc::WeakSender<Mail>,
    /// `None` from a failed write until the room has been loaded again. Its sockets stay open meanwhile.
    loaded: Option<Box<Loaded>>,
    audience: Audience,
}

/// Why the room is not here: the node that has it, or a refusal.
type Absence = Result<Node, Refusal>;

pub(super) fn storable(change: fatto_room::Change) -> fatto_store::Change {
    let mut stored = fatto_store::Change::new(change.seq, change.snapshot);
    stored.clear_history = change.clear_history;
    stored.entry = change.entry;
    stored
}

pub(super) fn spawn(
    app: Arc<App>,
    code: Code,
    mailbox: &mpsc::Sender<Mail>,
    mut mail: mpsc::Receiver<Mail>,
    loaded: Option<Loaded>,
) {
    let audience = Audience::new(app.clone());
    let mut task = Task { app, code, mailbox: mailbox.downgrade(), loaded: loaded.map(Box::new), audience };
    tokio::spawn(async move {
        let Err(absence) = task.run(&mut mail).await else { return };
        if let Err(refusal) = &absence {
            task.audience.refuse_all(refusal);
        }
        drop(task);
        mail.close();
        while let Some(late) = mail.recv().await {
            if let Mail::Locate(reply) = late {
                let _ = reply.send(absence.clone().map(Some));
            }
        }
    });
}

impl Loaded {
    pub(super) fn new(room: Room, lease: Lease) -> Self {
        Loaded { room, lease, finished: None }
    }
}

impl Task {
    async fn run(&mut self, mail: &mut mpsc::Receiver<Mail>) -> Result<(), Absence> {
        if self.loaded.is_none() {
            Box::pin(self.load()).await?;
        }
        let mut alarm = pin!(sleep_until(Instant::now()));
        let mut retry_at = Instant::now();
        loop {
            let deadline = self.loaded.as_ref().and_then(|loaded| loaded.room.next_deadline());
            let wake = match deadline {
                Some(deadline) => Some(alarm_for(deadline)),
                None if self.loaded.is_none() => Some(retry_at),
                None => self.audience.is_empty().then(|| Instant::now() + LINGER),
            };
            if let Some(wake) = wake.filter(|&wake| wake != alarm.deadline() || alarm.is_elapsed()) {
                alarm.as_mut().reset(wake);
            }
            let next = tokio::select! {
                next = mail.recv() => Some(next.unwrap_or(Mail::Stop)),
                () = &mut alarm, if wake.is_some() => None,
            };
            match next {
                Some(Mail::Locate(reply)) => drop(reply.send(Ok(None))),
                Some(Mail::Attach(client, outbox)) => self.audience.add(client, outbox),
                Some(Mail::Input(input)) => self.hear(*input).await,
                Some(Mail::Request(input, reply)) => drop(reply.send(self.apply(*input).await)),
                Some(Mail::Finished(token, reply)) => drop(reply.send(self.finished_game(&token))),
                Some(Mail::Reload) => self.loaded = None,
                Some(Mail::Stop) => return Ok(()),
                None if deadline.is_some() => drop(self.apply(Input::Tick).await),
                None if self.leave_if_unused(mail) => return Ok(()),
                None if self.loaded.is_none() => {
                    retry_at = Instant::now() + RETRY;
                    match Box::pin(self.load()).await {
                        Ok(()) | Err(Err(Refusal::StorageUnavailable)) => {}
                        Err(absence) => return Err(absence),
                    }
                }
                None => {}
            }
        }
    }

    /// Takes an input from a socket or a bot. A socket is told if it is refused.
    async fn hear(&mut self, input: Input) {
        let (sender, hello) = match input {
            Input::Hello { client, token, prefs } => (Some(client), Some((token, prefs))),
            Input::Message { client, message: ClientMessage::Ping } if self.loaded.is_none() => {
                return self.audience.send(client, Outgoing::Text(ServerMessage::Pong.to_json()));
            }
            Input::Message { client, .. } => (Some(client), None),
            Input::Disconnect { client } => {
                self.audience.remove(client);
                (None, None)
            }
            _ => (None, None),
        };
        if sender.is_some_and(|client| !self.audience.has(client)) {
            return;
        }
        let was_loaded = self.loaded.is_some();
        let result = self.apply(input).await;
        let Some(client) = sender else { return };
        match (&result, hello) {
            // Preferences that were stored may have changed by the time that the hello is repeated.
            (Ok(()), Some((token, _))) => self.audience.greet(client, token, None),
            (Err(Refusal::StorageUnavailable), Some((token, prefs))) => {
                self.audience.greet(client, token, prefs)
            }
            _ => {}
        }
        match result {
            // Everyone has just been told.
            Err(Refusal::StorageUnavailable) if was_loaded => {}
            Err(refusal) => self.audience.refuse(client, &refusal),
            Ok(()) => {}
        }
    }

    async fn apply(&mut self, input: Input) -> Result<(), Refusal> {
        let loaded = self.loaded.as_mut().ok_or(Refusal::StorageUnavailable)?;
        let Output { change, messages, close, bots, .. } = loaded.room.handle(input, now())?;
        let is_step = change.as_ref().is_some_and(|change| change.entry.is_some());
        if let Some(change) = change {
            if change.clear_history {
                loaded.finished = None;
            }
            let started = Instant::now();
            if let Err(error) = self.app.store.write(loaded.lease, storable(change)).await {
                tracing::debug!(room = %self.code, %error, "could not store a change");
                self.app.metrics.failed_changes.inc();
                self.loaded = None;
                self.audience.refuse_all(&Refusal::StorageUnavailable);
                return Err(Refusal::StorageUnavailable);
            }
            self.app.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        }
        for (client, text) in messages {
            self.audience.send(client, if is_step { Outgoing::Step(text) } else { Outgoing::Text(text) });
        }
        close.into_iter().for_each(|client| self.audience.remove(client));
        for task in bots {
            let (app, mailbox) = (self.app.clone(), self.mailbox.clone());
            tokio::spawn(async move {
                if let Some((choice, mailbox)) = bots::think(&app.bots, task).await.zip(mailbox.upgrade()) {
                    app.metrics.bot_decisions.inc();
                    RoomHandle(mailbox).post(choice).await;
                }
            });
        }
        Ok(())
    }

    /// Claims and reads the room, and greets again whoever is still connected.
    async fn load(&mut self) -> Result<(), Absence> {
        let (lease, snapshot, history) = match self.app.store.claim(self.code.as_str()).await {
            Ok(Claim::Ours { lease, snapshot, history }) => (lease, snapshot, history),
            Ok(Claim::Elsewhere(owner)) => return Err(Ok(owner)),
            Ok(Claim::Missing) => return Err(Err(Refusal::NoSuchRoom)),
            Err(error) => {
                if self.app.store.is_healthy() {
                    tracing::warn!(room = %self.code, %error, "could not load a room");
                }
                return Err(Err(Refusal::StorageUnavailable));
            }
        };
        let room = Room::restore(&snapshot, &history, room_entropy(), now()).map_err(|error| {
            tracing::error!(room = %self.code, error = ?error.to_string(), "could not read a room");
            Err(Refusal::UnreadableRoom)
        })?;
        self.loaded = Some(Box::new(Loaded::new(room, lease)));
        for hello in self.audience.hellos() {
            if self.loaded.is_some() {
                self.hear(hello).await;
            }
        }
        Ok(())
    }

    fn finished_game(&mut self, token: &TokenHash) -> Result<Arc<Finished>, Refusal> {
        let Loaded { room, finished, .. } = &mut **self.loaded.as_mut().ok_or(Refusal::StorageUnavailable)?;
        let game = room.finished_game(token)?;
        finished.take_if(|kept| kept.number != game.number);
        Ok(finished.get_or_insert_with(|| Arc::new(Finished::new(&game))).clone())
    }

    fn leave_if_unused(&self, mail: &mpsc::Receiver<Mail>) -> bool {
        // The registry's own sender is the one that remains.
        self.app.rooms.remove(self.code, &self.mailbox, || mail.sender_strong_count() == 1 && mail.is_empty())
    }
}

/// Also after a panic, so that the next request loads the room again.
impl Drop for Task {
    fn drop(&mut self) {
        self.app.rooms.remove(self.code, &self.mailbox, || true);
    }
}
