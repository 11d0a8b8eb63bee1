//! What each state of the flow tells the room and the screens.

use blob_protocol::{PerSeat, Seat, screen::Control};

use super::{
    briefing::Briefing,
    finale::{Finale, Show},
    manager::{Flow, Step},
    recap::Recap,
    schedule::{Outcome, Schedule},
    scoreboard::Scoreboard,
    stage::Stage,
    state::State,
    view::{Field, Job},
};
use crate::{
    factory::AnyMission,
    game::Verdict,
    kit::{Kind, PrankState},
};

impl<S: Schedule> Flow<S> {
    /// The mission that is being practised or played, or has just been.
    pub fn mission(&self) -> Option<&AnyMission> {
        match &self.step {
            Step::Briefing(Briefing { practice: mission, .. })
            | Step::Mission(mission)
            | Step::Recap(Recap { mission, .. }) => Some(mission),
            Step::Lobby(_) | Step::Finale(_) => None,
        }
    }

    /// In a knockout, backing opens as soon as the last mission has shown who goes on. A game for points has so many
    /// missions that picks would outweigh places, so it takes them only for each night's.
    pub fn contenders(&self) -> Vec<Seat> {
        let is_open = match (self.state(), self.scoreboard()) {
            (State::Pre(_), Some(board)) => board.is_night,
            (State::Pre(_) | State::Post(_), None) => self.schedule.round().is_some(),
            _ => false,
        };
        if is_open { self.schedule.alive().to_vec() } else { Vec::new() }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match &self.step {
            Step::Recap(Recap { mission, outcome: Outcome { survivors, eliminated, .. }, .. }) => {
                // Several may survive a mission, but only one player, pair or team wins it.
                let (kind, first) = (mission.mission_type().about().kind, survivors.iter().copied());
                let first = match kind {
                    Kind::Teams => mission.ranking()?.groups.into_iter().next()?,
                    Kind::Pairs => first.take(2).collect(),
                    _ => first.take(1).collect(),
                };
                let winners = self.scoreboard().map_or(first, |board| board.winners());
                // Backing one of two teams is an even bet, however many are in them.
                let contenders = if kind == Kind::Teams { 2 } else { survivors.len() + eliminated.len() };
                Some(Verdict::Round { winners, contenders })
            }
            Step::Finale(_) => {
                let (places, is_own) = (self.schedule.places(), |seat| self.logbook.is_own_work(seat));
                let earned = |seat| places.get(seat).copied().flatten().filter(|_| is_own(seat));
                let covered = places.seats().filter(|&seat| !is_own(seat)).collect();
                let places = PerSeat::from_fn(self.schedule.seats(), earned);
                Some(Verdict::Game { places, covered, feats: self.logbook.feats() })
            }
            Step::Lobby(_) | Step::Briefing(_) | Step::Mission(_) => None,
        }
    }

    pub fn is_still(&self) -> bool {
        match &self.step {
            Step::Lobby(beach) => beach.is_still(),
            Step::Briefing(_) | Step::Mission(_) | Step::Recap(_) => false,
            Step::Finale(finale) => finale.show == Show::Standings,
        }
    }

    pub fn stage(&self) -> Stage {
        let id = |mission: &AnyMission| mission.mission_type().id().into();
        match &self.step {
            Step::Lobby(_) => Stage::Lobby { options: self.options },
            Step::Briefing(briefing) => {
                let (mission, seconds_left) = (id(&briefing.practice), briefing.seconds_left());
                match briefing.ready() {
                    Some(ready) => Stage::Briefing { mission, seconds_left, ready: ready.to_vec() },
                    None => Stage::Countdown { mission, seconds_left },
                }
            }
            Step::Mission(mission) => {
                Stage::Playing { mission: id(mission), seconds_left: mission.time_left().whole_seconds() }
            }
            Step::Recap(recap) => recap.stage(self.options),
            Step::Finale(Finale { show, awards, .. }) => Stage::Finale {
                winner: self.schedule.winner().expect("a game that is over has a winner"),
                places: self.schedule.places(),
                show: *show,
                awards: awards.clone(),
            },
        }
    }

    pub fn scoreboard(&self) -> Option<Scoreboard> {
        let mut board = self.schedule.scoreboard()?;
        // The ending has places of its own.
        if let Step::Finale(_) = self.step {
            (board.places, board.gained, board.at_daybreak, board.decider) = Default::default();
        }
        Some(board)
    }

    pub fn field(&self) -> Field {
        match &self.step {
            Step::Lobby(beach) => Field::Beach { walkers: beach.walkers() },
            Step::Finale(finale) => finale.replay().map_or(Field::Podium, Field::Mission),
            Step::Briefing(Briefing { practice: mission, .. })
            | Step::Mission(mission)
            | Step::Recap(Recap { mission, .. }) => Field::Mission(mission.view()),
        }
    }

    pub fn lobby_button(&self, seat: Seat) -> Option<Control> {
        matches!(self.step, Step::Lobby(_)).then(|| self.schedule.lobby_button(seat))?
    }

    pub fn job(&self, seat: Seat) -> Job {
        let offer = self.schedule.offer().filter(|offer| offer.picker == seat && offer.picked.is_none());
        match (&self.step, offer) {
            (Step::Lobby(_), _) => Job::Stroll,
            _ if !self.schedule.is_in_play(seat) => Job::Watch,
            (Step::Briefing(briefing), _) => {
                briefing.practice.job(seat).map_or(Job::haunt(PrankState::Off), Job::Mission)
            }
            (Step::Mission(mission), _) => {
                mission.job(seat).map_or_else(|| Job::haunt(mission.prank_state(seat)), Job::Mission)
            }
            (Step::Recap(recap), Some(offer)) if recap.shows_result(self.options) => {
                Job::Pick { missions: offer.missions.clone() }
            }
            (Step::Recap(_), _) if !self.schedule.alive().contains(&seat) => Job::haunt(PrankState::Off),
            (Step::Recap(_) | Step::Finale(_), _) => Job::Watch,
        }
    }
}
