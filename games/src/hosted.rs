//! Any [`Game`] behind one interface that speaks JSON, so that a room need not know which it hosts.

use std::any::Any;

use blob_protocol::{Command, Payload, Refusal, Seat};

use crate::{Game, Lags, Occupant, Phase, Verdict};

/// Who a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The shared screen.
    Tv,
    /// The phone in a seat.
    Player(Seat),
    /// Any phone without a seat.
    Audience,
}

/// What a phone was last shown, in the game's own type.
#[derive(Default)]
pub struct Seen(Option<Box<dyn Any + Send>>);

/// A [`Game`] with its own types erased. Every game has this already.
pub trait Hosted: Send {
    /// See [`Game::state`].
    fn state(&self) -> &'static str;
    /// See [`Game::phase`].
    fn phase(&self) -> Phase;
    /// See [`Game::occupy`].
    fn occupy(&mut self, seat: Seat, occupant: Occupant);
    /// See [`Game::input`]. Refuses a payload that is not one of this game's inputs.
    fn input(&mut self, seat: Seat, input: &Payload) -> Result<(), Refusal>;
    /// See [`Game::late_input`].
    fn late_input(&mut self, seat: Seat, input: &Payload, lags: &Lags) -> Result<(), Refusal>;
    /// See [`Game::command`].
    fn command(&mut self, command: Command) -> Result<(), Refusal>;
    /// See [`Game::configure`].
    fn configure(&mut self, settings: &Payload) -> Result<(), Refusal>;
    /// See [`Game::tick`].
    fn tick(&mut self);
    /// See [`Game::is_still`].
    fn is_still(&self) -> bool;
    /// See [`Game::contenders`].
    fn contenders(&self) -> Vec<Seat>;
    /// See [`Game::verdict`].
    fn verdict(&self) -> Option<Verdict>;
    /// The one way by which a view leaves a game.
    fn view(&self, viewer: Viewer) -> Payload;
    /// Whether the view for the phone in `seat`, or for the audience, is another than `seen`, which then becomes it.
    /// Most ticks change nothing on a phone, and asking is far cheaper than encoding.
    fn has_news(&self, seat: Option<Seat>, seen: &mut Seen) -> bool;
    /// The whole state, secrets included, for [`Listing::restore`](crate::catalog::Listing::restore).
    fn save(&self) -> Payload;
}

impl<G: Game> Hosted for G {
    fn state(&self) -> &'static str {
        Game::state(self)
    }

    fn phase(&self) -> Phase {
        Game::phase(self)
    }

    fn occupy(&mut self, seat: Seat, occupant: Occupant) {
        Game::occupy(self, seat, occupant);
    }

    fn input(&mut self, seat: Seat, input: &Payload) -> Result<(), Refusal> {
        Game::input(self, seat, G::read(input)?);
        Ok(())
    }

    fn late_input(&mut self, seat: Seat, input: &Payload, lags: &Lags) -> Result<(), Refusal> {
        Game::late_input(self, seat, G::read(input)?, lags);
        Ok(())
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        Game::command(self, command)
    }

    fn configure(&mut self, settings: &Payload) -> Result<(), Refusal> {
        Game::configure(self, settings.read("settings")?)
    }

    fn tick(&mut self) {
        Game::tick(self);
    }

    fn is_still(&self) -> bool {
        Game::is_still(self)
    }

    fn contenders(&self) -> Vec<Seat> {
        Game::contenders(self)
    }

    fn verdict(&self) -> Option<Verdict> {
        Game::verdict(self)
    }

    fn view(&self, viewer: Viewer) -> Payload {
        match viewer {
            Viewer::Tv => Payload::encode(&self.tv_view()),
            Viewer::Player(seat) => Payload::encode(&self.phone_view(Some(seat))),
            Viewer::Audience => Payload::encode(&self.phone_view(None)),
        }
    }

    fn has_news(&self, seat: Option<Seat>, seen: &mut Seen) -> bool {
        let view = self.phone_view(seat);
        match seen.0.as_mut().and_then(|seen| seen.downcast_mut::<G::PhoneView>()) {
            Some(seen) if *seen == view => return false,
            Some(seen) => *seen = view,
            None => seen.0 = Some(Box::new(view)),
        }
        true
    }

    fn save(&self) -> Payload {
        Payload::encode(self)
    }
}
