//! What a phone knows of its room.

use blob_client_kit::room_state::RoomState;
use blob_protocol::screen::Controller;

pub type Room = RoomState<Controller>;
