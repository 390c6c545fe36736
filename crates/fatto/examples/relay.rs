//! The floor that the server is measured against: no game and no storage. A text message from any of a
//! room's sockets is padded to 600 bytes and sent to all of them. One thread, on loopback.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    extract::{
        Path, State,
        ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade},
    },
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use tokio::{net::TcpListener, sync::mpsc};

const ANSWER_BYTES: usize = 600;

type Room = Arc<Mutex<Vec<mpsc::Sender<Utf8Bytes>>>>;
type Rooms = Arc<Mutex<HashMap<u32, Room>>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("Relaying at ws://{}/", listener.local_addr()?);
    let routes = Router::new().route("/{room}", get(upgrade)).with_state(Rooms::default());
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), routes).await
}

async fn upgrade(request: WebSocketUpgrade, Path(id): Path<u32>, State(rooms): State<Rooms>) -> Response {
    let room = rooms.lock().unwrap().entry(id).or_default().clone();
    // With the library's default buffers a room would take 545 KiB.
    request.read_buffer_size(4096).write_buffer_size(0).on_upgrade(move |socket| relay(socket, room))
}

async fn relay(mut socket: WebSocket, room: Room) {
    let (outbox, mut answers) = mpsc::channel(16);
    room.lock().unwrap().push(outbox);
    loop {
        tokio::select! {
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) => {
                    let mut answer = String::with_capacity(ANSWER_BYTES);
                    answer.push_str(&text);
                    answer.extend(std::iter::repeat_n(' ', ANSWER_BYTES.saturating_sub(text.len())));
                    let answer = Utf8Bytes::from(answer);
                    for outbox in room.lock().unwrap().iter() {
                        let _ = outbox.try_send(answer.clone());
                    }
                }
                Some(Ok(_)) => {}
                _ => return,
            },
            Some(answer) = answers.recv() => if socket.send(Message::Text(answer)).await.is_err() { return },
        }
    }
}
