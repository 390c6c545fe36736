//! The mailboxes of the rooms in this node's memory.

use std::{
    collections::HashMap,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use tokio::sync::mpsc;

use super::handle::Mail;
use crate::{lock::lock, secrets::Code};

const MAILBOX: usize = 64;

#[derive(Default)]
pub(crate) struct Registry {
    mailboxes: Mutex<HashMap<Code, mpsc::Sender<Mail>>>,
    stopping: AtomicBool,
}

pub(super) enum Mailbox {
    Known(mpsc::Sender<Mail>),
    /// The caller starts its task.
    New(mpsc::Sender<Mail>, mpsc::Receiver<Mail>),
}

impl Registry {
    pub(crate) fn in_memory(&self) -> usize {
        lock(&self.mailboxes).len()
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

    /// `None` once the server is stopping.
    pub(super) fn open(&self, code: Code) -> Option<Mailbox> {
        let mut mailboxes = lock(&self.mailboxes);
        if self.stopping.load(Ordering::Relaxed) {
            return None;
        }
        if let Some(mailbox) = mailboxes.get(&code) {
            return Some(Mailbox::Known(mailbox.clone()));
        }
        let (mailbox, mail) = mpsc::channel(MAILBOX);
        mailboxes.insert(code, mailbox.clone());
        Some(Mailbox::New(mailbox, mail))
    }

    /// Removes a room's mailbox, if `should` agrees while nobody can take a new handle to it.
    pub(super) fn remove(
        &self,
        code: Code,
        mailbox: &mpsc::WeakSender<Mail>,
        should: impl FnOnce() -> bool,
    ) -> bool {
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
