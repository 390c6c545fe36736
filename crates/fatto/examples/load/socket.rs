use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

use crate::server::Server;

pub(crate) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(crate) async fn open(server: &Server, path: &str) -> Result<Self> {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = format!("ws://{}{path}", server.address);
        Ok(Socket(connect_async_with_config(url, Some(config), true).await?.0))
    }

    pub(crate) async fn send(&mut self, text: String) -> Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }

    pub(crate) async fn show_life(&mut self) -> Result<()> {
        Ok(self.0.send(Message::Pong(Default::default())).await?)
    }

    pub(crate) async fn read(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the socket closed")?? {
                return Ok(text);
            }
        }
    }
}
