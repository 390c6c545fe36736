//! A finished game with every card face up, for those who played it.

use std::sync::Arc;

use axum::{
    Extension,
    extract::State,
    http::{HeaderMap, header},
    response::IntoResponse,
};
use fatto_bots::review::{SavedPlayer, review};

use super::{body, refused::Refused};
use crate::{
    app::App,
    bots::pass_chances,
    rooms::{Finished, RoomHandle},
};

pub(super) async fn get(
    State(app): State<Arc<App>>,
    Extension(room): Extension<RoomHandle>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let game = room.finished_game(body::bearer(&headers)?).await?;
    let json = game.once(app, saved_game).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json))
}

fn saved_game(game: &Finished) -> String {
    let players =
        game.players.iter().map(|(name, avatar, bot)| SavedPlayer::new(name.clone(), *avatar, bot.is_some()));
    let saved = review(&game.record, players.collect(), &pass_chances());
    serde_json::to_string(&saved).expect("a saved game is plain data")
}
