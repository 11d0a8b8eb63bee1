//! The leaders' boards, as a phone in a contest's audience shows them.

use blob_client_kit::{
    Millis,
    arcade::{self, Screen},
    art::{Pixmap, blob},
    markup::{Element, div, fitted, name},
    room_state::RoomState,
};
use blob_games::arcade::ContestView;
use blob_protocol::Seat;

/// Each is painted when a view comes, about ten times a second.
#[derive(Default)]
pub struct LeadersBoards(Vec<(Seat, Box<dyn Screen>, Pixmap)>);

impl LeadersBoards {
    pub fn follow(&mut self, now: Millis, view: &ContestView) {
        let (Ok(board), mut old) = (view.board.parse(), std::mem::take(&mut self.0)) else { return };
        for (seat, state) in view.ranking().into_iter().filter_map(|it| Some((it.seat, it.state.as_ref()?))) {
            let kept = old.extract_if(.., |(own, ..)| *own == seat).next();
            let mut screen = kept.map_or_else(|| arcade::screen(board), |(_, screen, _)| screen);
            screen.update(now, state);
            let picture = screen.picture(now, false);
            self.0.push((seat, screen, picture));
        }
    }

    pub fn show(&self, room: &RoomState<ContestView>) -> Option<Element> {
        let board = |(seat, _, picture): &(Seat, _, Pixmap)| {
            div("").class(&blob::class(*seat)).child(picture.clone()).child(fitted(name(room.name(*seat))))
        };
        (!self.0.is_empty()).then(|| div("leaders-boards").children(self.0.iter().map(board)))
    }
}
