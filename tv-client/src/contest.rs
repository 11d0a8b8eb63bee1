//! An arcade contest, as the TV follows it: a screen for each of the server's copies.

use blob_client_kit::{
    Millis,
    arcade::{self, Screen},
    games,
};
use blob_games::arcade::{Board, ContestStage, ContestView};
use blob_protocol::{PerSeat, View};

use crate::kit::cue::Cue;

pub struct Contest {
    pub board: Board,
    pub view: ContestView,
    pub stage_since: Millis,
    pub screens: PerSeat<Box<dyn Screen>>,
}

impl Contest {
    /// Takes any view, after which there is a contest only if it was one's. Six games' own sounds would be a din, so
    /// the cues are for the contest alone.
    pub fn follow(contest: &mut Option<Self>, now: Millis, message: &View) -> Option<Cue> {
        let old = contest.take();
        let view: ContestView = Some(&message.view).filter(|_| games::is_contest(&message.state))?.decode().ok()?;
        let board = view.board.parse().ok()?;
        let cue = old.as_ref().and_then(|old| match (old.view.stage, view.stage) {
            (_, ContestStage::Countdown) => (old.view.seconds_left != view.seconds_left).then_some(Cue::Count),
            (ContestStage::Countdown, ContestStage::Playing) => Some(Cue::Go),
            (ContestStage::Playing, ContestStage::Over) => Some(Cue::Victory),
            _ => None,
        });
        let stage_since = old.as_ref().filter(|old| old.view.stage == view.stage).map_or(now, |old| old.stage_since);
        let kept = old.filter(|old| old.board == board).map(|old| old.screens);
        let mut screens = kept.unwrap_or_else(|| PerSeat(Vec::new()));
        screens.0.resize_with(message.acks.as_ref()?.0.len(), || arcade::screen(board));
        for player in &view.players {
            player.state.as_ref().map(|state| screens[player.seat].update(now, state));
        }
        *contest = Some(Self { board, view, stage_since, screens });
        cue
    }
}
