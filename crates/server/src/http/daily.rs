//! The daily run, for a page that has no engine. The server keeps nothing of it.

use axum::{Json, body::Body};
use fatto_challenges::{DailyLog, DailyRun};

use super::{body, refused::Refused};

pub(super) async fn judge(body: Body) -> Result<Json<DailyRun>, Refused> {
    Ok(Json(body::json::<DailyLog>(body).await?.judge()))
}
