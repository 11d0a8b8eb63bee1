//! What the TV knows of its room.

use blob_client_kit::room_state::RoomState;

use crate::missions::Field;

pub type TvView = blob_games::flow::TvView<Field>;
pub type Room = RoomState<TvView>;
