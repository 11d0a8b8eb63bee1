//! An arcade contest, as the TV follows it: a screen for each of the server's copies.

use blob_client_kit::{
    Millis,
    arcade::{self, Screen},
    games,
    order::sort_by_key,
};
use blob_games::arcade::{Board, ContestStage, ContestView};
use blob_protocol::{PerSeat, Seat, View};

use crate::kit::cue::Cue;

/// After a contest, its boards and the evening's standings take turns of this long.
const TURN: Millis = 8000.0;
/// The boards change places no more often than this, so that they can be followed.
const REORDERING: Millis = 3000.0;

pub struct Contest {
    /// The players in the order of their boards, and when that was last settled.
    pub order: Vec<Seat>,
    ordered_at: Millis,
    pub board: Board,
    pub view: ContestView,
    pub stage_since: Millis,
    pub screens: PerSeat<Box<dyn Screen>>,
}

impl Contest {
    pub fn is_evenings_turn(&self, now: Millis) -> bool {
        self.view.stage == ContestStage::Over && ((now - self.stage_since) / TURN) as u32 % 2 == 1
    }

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
        let is_settled = |old: &&Self| {
            now - old.ordered_at < REORDERING
                && view.stage == ContestStage::Playing
                && old.order.len() == view.players.len()
        };
        let (order, ordered_at) = match old.as_ref().filter(is_settled) {
            Some(old) => (old.order.clone(), old.ordered_at),
            None => (order_of(&view), now),
        };
        let kept = old.filter(|old| old.board == board).map(|old| old.screens);
        let mut screens = kept.unwrap_or_else(|| PerSeat(Vec::new()));
        screens.0.resize_with(message.acks.as_ref()?.0.len(), || arcade::screen(board));
        for player in &view.players {
            player.state.as_ref().map(|state| screens[player.seat].update(now, state));
        }
        *contest = Some(Self { order, ordered_at, board, view, stage_since, screens });
        cue
    }
}

/// The leaders first. While any run is going, those that have ended make way for it.
fn order_of(view: &ContestView) -> Vec<Seat> {
    let mut players = view.ranking();
    sort_by_key(&mut players, |player| player.over);
    players.into_iter().map(|player| player.seat).collect()
}
