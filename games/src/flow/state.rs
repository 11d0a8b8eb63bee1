//! The names of the eleven states.

use blob_protocol::screen::Daylight;

/// A day has so many missions. A longer game goes round the same states again.
pub const MISSIONS_A_DAY: usize = 3;

/// The eleven states of a game. A mission's number is how many were played before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The lobby.
    Start,
    /// A mission's briefing and countdown.
    Pre(usize),
    /// A mission.
    Mission(usize),
    /// A mission's result.
    Post(usize),
    /// The winner is crowned.
    End,
}

impl State {
    /// The name in messages and pages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "START",
            Self::Pre(number) => ["PRE_MISSION_1", "PRE_MISSION_2", "PRE_MISSION_3"][number % MISSIONS_A_DAY],
            Self::Mission(number) => ["MISSION_1", "MISSION_2", "MISSION_3"][number % MISSIONS_A_DAY],
            Self::Post(number) => ["POST_MISSION_1", "POST_MISSION_2", "POST_MISSION_3"][number % MISSIONS_A_DAY],
            Self::End => "END",
        }
    }

    /// The time of day.
    pub fn daylight(self) -> Daylight {
        match self {
            Self::Start => Daylight::Morning,
            Self::Pre(number) | Self::Mission(number) | Self::Post(number) => {
                [Daylight::Noon, Daylight::Sunset, Daylight::Night][number % MISSIONS_A_DAY]
            }
            Self::End => Daylight::Dawn,
        }
    }
}
