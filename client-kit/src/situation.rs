//! What a page knows of its room.

use blob_games::island::Options;
use blob_protocol::{ClientMessage, Command, Epoch, RoomInfo, Seat, ServerMessage, Welcome};
use serde::de::DeserializeOwned;

use crate::{Millis, hosting, sidelines, text};

/// Commands this close together are one double click.
pub const DOUBLE_CLICK: Millis = 400.0;
/// How long a refusal stays on the screen.
const NOTICE: Millis = 5000.0;

/// The newest of everything that the server has said, with views read as `V`.
#[derive(Debug)]
pub struct Situation<V> {
    /// This page's place.
    pub welcome: Option<Welcome>,
    /// Who is here.
    pub room: RoomInfo,
    /// The flow state's name.
    pub state: String,
    /// The present epoch.
    pub epoch: Epoch,
    /// The game, while its views are of this kind.
    pub view: Option<V>,
    notice: Option<(Millis, String)>,
    last_command: Option<(Millis, Epoch)>,
}

impl<V> Default for Situation<V> {
    fn default() -> Self {
        let (room, state, epoch) = Default::default();
        Self { welcome: None, room, state, epoch, view: None, notice: None, last_command: None }
    }
}

impl<V: DeserializeOwned> Situation<V> {
    /// Takes `message` in. If it is a view, returns the one that it replaces.
    pub fn absorb(&mut self, now: Millis, message: ServerMessage) -> Option<V> {
        match message {
            ServerMessage::Welcome(welcome) => self.welcome = Some(welcome),
            ServerMessage::Room(room) => self.room = room,
            ServerMessage::Error(refusal) => self.announce(now, text::refusal(&refusal)),
            ServerMessage::View(view) => {
                (self.state, self.epoch) = (view.state, view.epoch);
                return std::mem::replace(&mut self.view, view.view.decode_tersely());
            }
            _ => {}
        }
        None
    }
}

impl<V> Situation<V> {
    /// The message that a button's `action` stands for, given the game's present options.
    ///
    /// On a fast network the next screen arrives between the two halves of a double click. The second half keeps the
    /// first one's epoch, so that the server drops it. The parts of the ending share an epoch, so a second `next` stays here.
    pub fn command(&mut self, now: Millis, action: &str, options: Option<Options>) -> Option<ClientMessage> {
        let Some(mut host) = hosting::order(action, &self.room, options) else {
            return sidelines::message(action, &self.room);
        };
        let first_half = self.last_command.filter(|&(at, _)| now - at < DOUBLE_CLICK);
        (_, host.epoch) = *self.last_command.insert(first_half.unwrap_or((now, self.epoch)));
        (first_half.is_none() || host.command != Command::Next).then_some(ClientMessage::Host(host))
    }

    /// Whether this is the lead phone.
    pub fn is_lead(&self) -> bool {
        self.seat().is_some() && self.seat() == self.room.lead
    }

    /// Shows `text` for a few seconds.
    pub fn announce(&mut self, now: Millis, text: String) {
        self.notice = Some((now, text));
    }

    /// What was last announced or refused, while it is fresh.
    pub fn notice(&self, now: Millis) -> Option<&str> {
        self.notice.as_ref().filter(|(at, _)| now - at < NOTICE).map(|(_, text)| text.as_str())
    }

    /// This page's seat.
    pub fn seat(&self) -> Option<Seat> {
        self.welcome.as_ref()?.seat
    }

    /// The name of whoever is in `seat`.
    pub fn name(&self, seat: Seat) -> &str {
        self.room.seat(seat).map_or("", |info| &info.name)
    }

    /// Whether a bot is playing `seat`.
    pub fn is_bot(&self, seat: Seat) -> bool {
        self.room.seat(seat).is_some_and(|info| info.bot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_click_names_one_epoch_even_if_the_screen_changes_under_it() {
        let mut situation = Situation::<()>::default();
        let epochs = [0.0, 150.0, 900.0].map(|now| {
            let Some(ClientMessage::Host(host)) = situation.command(now, "rematch", None) else { unreachable!() };
            situation.epoch.0 += 1;
            host.epoch.0
        });
        assert_eq!(epochs, [0, 0, 2]);
        assert_eq!([2000.0, 2150.0].map(|now| situation.command(now, "next", None).is_some()), [true, false]);
    }
}
