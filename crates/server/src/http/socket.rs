//! One player's or spectator's socket: it checks size and rate, and leaves the rest to the room.

use std::{ops::ControlFlow, pin::pin, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State,
        ws::{
            CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code,
            rejection::WebSocketUpgradeRejection,
        },
    },
    response::Response,
};
use fatto_host::read_message;
use fatto_room::{ClientId, ClientMessage, Input, Refusal, ServerMessage};
use tokio::time::{Instant, sleep, timeout};

use super::{gate::Caller, locate::SocketShare, refused::Refused};
use crate::{
    limits::{self, Bucket},
    metrics::Metrics,
    rooms::{Deliveries, Outgoing, RoomHandle},
};

/// A socket that was silent this long is pinged, which also keeps proxies from closing it.
const HEARTBEAT: Duration = Duration::from_secs(15);
const MOST_UNANSWERED_PINGS: u8 = 2;
/// No more is read until the room has answered, so a socket can neither fill the room's mailbox nor, by
/// asking faster than it reads, its own outbox.
const MOST_UNANSWERED_MESSAGES: u8 = 2;
const SEND_WITHIN: Duration = Duration::from_secs(20);

/// Enough for any move. The library's default of 128 KiB would be most of a room's memory.
const READ_BUFFER: usize = 256;

/// What every socket uses.
#[derive(Clone)]
pub(super) struct Sockets {
    pub(super) metrics: Arc<Metrics>,
    pub(super) are_rate_limited: bool,
}

struct Session {
    metrics: Arc<Metrics>,
    socket: WebSocket,
    room: RoomHandle,
    client: ClientId,
    /// `None` without rate limits.
    allowance: Option<Allowance>,
    greeted: bool,
    unanswered: u8,
    /// Heartbeats since the client was last heard.
    silence: u8,
}

struct Allowance {
    /// Of any kind. Steps of the game earn more.
    messages: Bucket,
    /// All but play, so that no mixture of moves, deals and settings earns its own keep.
    arrangements: Bucket,
    refusals: Bucket,
}

/// Why a socket ends.
enum End {
    /// There is nobody left to tell.
    Gone,
    Close(u16),
    Refuse(Refusal, u16),
}

type Flow = ControlFlow<End>;

pub(super) async fn open(
    State(Sockets { metrics, are_rate_limited }): State<Sockets>,
    Extension(caller): Extension<Caller>,
    Extension(room): Extension<RoomHandle>,
    Extension(share): Extension<Option<SocketShare>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refused> {
    let upgrade = upgrade
        .map_err(|_| Refusal::bad_request("this address takes a WebSocket; a proxy must pass on `Upgrade`"))?
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(limits::FATAL_MESSAGE_BYTES)
        .max_message_size(limits::FATAL_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let _share = share;
        let (client, deliveries) = room.attach(caller.address).await;
        let full = Bucket::full();
        let allowance =
            are_rate_limited.then_some(Allowance { messages: full, arrangements: full, refusals: full });
        let mut session =
            Session { metrics, socket, room, client, allowance, greeted: false, unanswered: 0, silence: 0 };
        session.metrics.sockets.inc();
        let end = session.run(deliveries).await;
        session.room.post(Input::Disconnect { client }).await;
        Box::pin(session.close(end)).await;
        session.metrics.sockets.dec();
    }))
}

impl Session {
    async fn run(&mut self, mut deliveries: Deliveries) -> End {
        let mut heartbeat = pin!(sleep(limits::HELLO_WITHIN));
        loop {
            let may_read = self.unanswered < MOST_UNANSWERED_MESSAGES && !heartbeat.is_elapsed();
            // Sending comes first, so that a client that does not read is not read either.
            let flow = tokio::select! {
                biased;
                message = deliveries.next() => self.pass_on(message).await,
                message = self.socket.recv(), if may_read => self.receive(message).await,
                () = &mut heartbeat => {
                    heartbeat.as_mut().reset(Instant::now() + HEARTBEAT);
                    self.beat().await
                }
            };
            if let Flow::Break(end) = flow {
                return end;
            }
        }
    }

    async fn pass_on(&mut self, message: Option<Outgoing>) -> Flow {
        let text = match message {
            Some(Outgoing::Text(text)) => text,
            Some(Outgoing::Step(text)) => {
                if let Some(allowance) = &mut self.allowance {
                    allowance.messages.refund(limits::MESSAGES, limits::MESSAGES_FOR_A_STEP);
                }
                text
            }
            Some(Outgoing::Greeted) => {
                self.greeted = true;
                return Flow::Continue(());
            }
            Some(Outgoing::Heard) => {
                self.unanswered -= 1;
                return Flow::Continue(());
            }
            None => return Flow::Break(End::Close(close_code::AWAY)),
        };
        self.send(Message::text(text)).await
    }

    async fn receive(&mut self, message: Option<Result<Message, axum::Error>>) -> Flow {
        let message = match message {
            Some(Ok(Message::Close(_))) => return Flow::Break(End::Close(close_code::NORMAL)),
            Some(Ok(message)) => message,
            Some(Err(error)) => return Flow::Break(End::after(error)),
            None => return Flow::Break(End::Gone),
        };
        self.silence = 0;
        if self.allowance.as_mut().is_some_and(|allowance| !allowance.messages.take(limits::MESSAGES)) {
            return self.refuse_as_too_fast().await;
        }
        let parsed = match message {
            Message::Text(text) if text.len() > limits::MESSAGE_BYTES => Err(too_large()),
            Message::Text(text) => read_message(self.client, &text),
            Message::Binary(_) => Err(Refusal::bad_request("messages are JSON text, not binary")),
            _ => return Flow::Continue(()),
        };
        self.metrics.messages.inc();
        if parsed.as_ref().is_ok_and(|input| !is_play(input))
            && self.allowance.as_mut().is_some_and(|allowance| !allowance.arrangements.take(limits::MESSAGES))
        {
            return self.refuse_as_too_fast().await;
        }
        let input = match parsed {
            Ok(input) => input,
            Err(refusal) => return self.refuse(&refusal).await,
        };
        self.unanswered += 1;
        self.room.post(input).await;
        Flow::Continue(())
    }

    async fn beat(&mut self) -> Flow {
        if !self.greeted {
            return Flow::Break(End::Refuse(Refusal::HelloFirst, close_code::POLICY));
        }
        self.silence += 1;
        match self.silence - 1 {
            0 => Flow::Continue(()),
            1..=MOST_UNANSWERED_PINGS => self.send(Message::Ping(Default::default())).await,
            _ => Flow::Break(End::Gone),
        }
    }

    async fn refuse_as_too_fast(&mut self) -> Flow {
        if self.allowance.as_mut().is_some_and(|allowance| !allowance.refusals.take(limits::REFUSED_MESSAGES))
        {
            return Flow::Break(End::Refuse(Refusal::RateLimited, close_code::POLICY));
        }
        self.refuse(&Refusal::RateLimited).await
    }

    async fn refuse(&mut self, refusal: &Refusal) -> Flow {
        self.metrics.refused(refusal);
        self.send(Message::text(ServerMessage::error(refusal).to_json())).await
    }

    async fn send(&mut self, message: Message) -> Flow {
        match timeout(SEND_WITHIN, self.socket.send(message)).await {
            Ok(Ok(())) => Flow::Continue(()),
            Ok(Err(_)) => Flow::Break(End::Gone),
            Err(_) => {
                self.metrics.slow_sockets.inc();
                Flow::Break(End::Gone)
            }
        }
    }

    async fn close(&mut self, end: End) {
        let code = match end {
            End::Gone => return,
            End::Close(code) => code,
            End::Refuse(refusal, code) => {
                let _ = self.refuse(&refusal).await;
                code
            }
        };
        let _ = self.send(Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await;
        // Closing with bytes unread resets the connection, and the client could lose our last words.
        let answered = async {
            while let Some(Ok(_)) = self.socket.recv().await {}
            if code == close_code::SIZE {
                std::future::pending::<()>().await;
            }
        };
        let _ = timeout(Duration::from_secs(1), answered).await;
    }
}

impl End {
    fn after(error: axum::Error) -> End {
        match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => End::Refuse(too_large(), close_code::SIZE),
            Some(tungstenite::Error::Utf8(_)) => {
                End::Refuse(Refusal::bad_request("a text message must be UTF-8"), close_code::INVALID)
            }
            _ => End::Gone,
        }
    }
}

/// Whether a fast game can need many of these.
fn is_play(input: &Input) -> bool {
    use ClientMessage::*;
    let Input::Message { message, .. } = input else { return false };
    matches!(
        message,
        Ping | Move { .. }
            | StartChallenge { .. }
            | EndChallenge { .. }
            | Vote { .. }
            | Answer { .. }
            | MoveFor { .. }
    )
}

fn too_large() -> Refusal {
    Refusal::TooLarge { max_bytes: limits::MESSAGE_BYTES as u32 }
}
