//! What is being played in a room: a party game, a contest, or one player's run.

mod contest;
mod hosted;
mod pace;
mod party;
mod run;
mod runs;

use blob_games::{Game, Phase};
use blob_protocol::Seat;

pub use self::{
    contest::{Contest, SavedContest},
    hosted::Hosted,
    party::PartyGame,
    run::{Saving, Terms},
    runs::Runs,
};

pub enum Activity {
    /// A party's room. During a contest the party game waits in its lobby, and so keeps its settings.
    Party { party: PartyGame, contest: Option<Box<Contest>> },
    /// A room for one run, which is a contest of one that starts at once.
    Solo(Box<Contest>),
}

impl Activity {
    /// What is being played now.
    pub fn current(&self) -> &dyn Hosted {
        match self {
            Self::Party { party, contest: None } => party,
            Self::Party { contest: Some(contest), .. } | Self::Solo(contest) => &**contest,
        }
    }

    pub fn is_in_lobby(&self) -> bool {
        self.current().phase() == Phase::Gathering
    }

    /// The seats that a newcomer can have if they are free, the best first.
    pub fn open_seats(&self) -> Vec<Seat> {
        match self.game() {
            _ if self.is_in_lobby() => Seat::all(self.current().seats()).collect(),
            game => game.map(|game| game.open_seats()).unwrap_or_default(),
        }
    }

    /// A party's game, whether or not a contest is being played instead.
    pub fn party(&self) -> Option<&PartyGame> {
        let Self::Party { party, .. } = self else { return None };
        Some(party)
    }

    pub fn is_solo(&self) -> bool {
        matches!(self, Self::Solo(_))
    }

    /// The party game, unless a contest is being played instead.
    pub fn game(&self) -> Option<&dyn Game> {
        let Self::Party { party, contest: None } = self else { return None };
        Some(&*party.game)
    }

    pub fn game_mut(&mut self) -> Option<&mut dyn Game> {
        let Self::Party { party, contest: None } = self else { return None };
        Some(&mut *party.game)
    }

    pub fn contest(&self) -> Option<&Contest> {
        match self {
            Self::Party { contest, .. } => contest.as_deref(),
            Self::Solo(contest) => Some(contest),
        }
    }

    pub fn contest_mut(&mut self) -> Option<&mut Contest> {
        match self {
            Self::Party { contest, .. } => contest.as_deref_mut(),
            Self::Solo(contest) => Some(contest),
        }
    }

    /// Starts a party's contest, or with `None` returns from one to the lobby.
    pub fn set_contest(&mut self, new: Option<Contest>) {
        if let Self::Party { contest, .. } = self {
            *contest = new.map(Box::new);
        }
    }
}
