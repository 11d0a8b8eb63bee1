//! What a game must do to be hosted in a room.

use blob_protocol::{Command, Payload, PerSeat, Refusal, Seat};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Lags, Ticks};

/// A game's rules. The room owns the clock, the connections and pausing; the game owns the rest.
pub trait Game: Serialize + DeserializeOwned + Send + 'static {
    /// What a phone reports.
    type Input: DeserializeOwned;
    /// What a host can set.
    type Settings: DeserializeOwned;
    /// What the shared screen shows. Everyone can see it, so it holds no secret.
    type TvView: Serialize;
    /// What one phone shows.
    type PhoneView: Serialize + PartialEq + Send + 'static;

    /// A game with nobody in it yet.
    fn new(seed: u64) -> Self;

    /// The name of the flow state. The room starts a new epoch whenever it changes.
    fn state(&self) -> &'static str;

    /// How far along the game is.
    fn phase(&self) -> Phase;

    /// Says who has `seat` now.
    fn occupy(&mut self, seat: Seat, occupant: Occupant);

    /// Reads a player's input. A game may know a quicker way with its commonest.
    fn read(input: &Payload) -> Result<Self::Input, Refusal> {
        input.read("input")
    }

    /// Applies a player's input. One that means nothing at present does nothing.
    fn input(&mut self, seat: Seat, input: Self::Input);

    /// The same for an input that came over the network, for a game that judges it by what its player saw.
    fn late_input(&mut self, seat: Seat, input: Self::Input, _lags: &Lags) {
        self.input(seat, input);
    }

    /// How soon the screens should show `input`. It is asked before the input has been read, and a wrong guess costs
    /// only a view or a tick.
    fn haste(_input: &Payload) -> Haste {
        Haste::AtOnce
    }

    /// Carries out a host's command, or says why not. Every game obeys [`Command::Lobby`], in any state.
    fn command(&mut self, command: Command) -> Result<(), Refusal>;

    /// Applies a host's settings, or says why not.
    fn configure(&mut self, settings: Self::Settings) -> Result<(), Refusal>;

    /// Advances by one tick.
    fn tick(&mut self);

    /// Whether ticks would change nothing, so that the room can sleep until someone acts.
    fn is_still(&self) -> bool;

    /// The seats that those on the sidelines can back to win the coming round. None once it has begun.
    fn contenders(&self) -> Vec<Seat>;

    /// What was decided on entering the present state. The room asks once for each change of state.
    fn verdict(&self) -> Option<Verdict>;

    /// The view for the TV.
    fn tv_view(&self) -> Self::TvView;

    /// The view for the phone in `seat`, or for the audience.
    fn phone_view(&self, seat: Option<Seat>) -> Self::PhoneView;
}

/// How soon an input is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haste {
    /// In a view of its own, between ticks: for a step or a shot.
    AtOnce,
    /// With the next tick, which spares waking the room: for a stream of positions.
    NextTick,
}

/// What a room needs to know of a game's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Free seats can be taken.
    Gathering,
    /// Newcomers watch, and the game can be paused.
    Playing,
    /// Newcomers watch, and no clock runs.
    Over,
}

/// Something that earns the evening's points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A round is over, and those who backed one of its winners were right.
    Round {
        /// Who won it.
        winners: Vec<Seat>,
        /// How many could have.
        contenders: usize,
    },
    /// The game is over.
    Game {
        /// Each seat's place, from 1, if its owner has earned one.
        places: PerSeat<Option<u8>>,
        /// What could be a house record.
        feats: Vec<Feat>,
    },
}

/// Something done against the clock, without a bot's help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    /// Which record it tries for.
    pub kind: &'static str,
    /// Who did it.
    pub seat: Seat,
    /// How long it took.
    pub time: Ticks,
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// No person. A bot plays it.
    #[default]
    Nobody,
    /// A person who is here.
    Person,
    /// A person who has dropped out. A bot covers until they return.
    Away,
}
