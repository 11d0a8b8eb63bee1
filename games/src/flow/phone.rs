//! A phone's view, and the controls and the screen that are made from it.

use std::{borrow::Cow, sync::Arc};

use blob_protocol::{
    Payload, PerSeat, Seat,
    screen::{Control, Daylight, Figure, Headline, Part, Phrase, Screen, Style},
};
use serde::Serialize;

use super::{
    beach,
    briefing::READY,
    stage::Stage,
    view::{FastForward, Job, PRANK},
};
use crate::{
    factory::{self, AnyView},
    kit::{Kind, PrankState},
};

/// What one phone is told. It is sent with the fields of a [`Controller`](blob_protocol::screen::Controller) besides.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PhoneView {
    /// Whose phone it is. `None` for the audience.
    #[serde(skip)]
    pub seat: Option<Seat>,
    /// The time of day.
    #[serde(skip)]
    pub daylight: Daylight,
    /// Whether the host may fast-forward.
    pub fast_forward: FastForward,
    /// Where the game stands.
    #[serde(flatten)]
    pub stage: Stage,
    /// What this phone is for at present.
    #[serde(flatten)]
    pub job: Job,
    /// For a phone on the sidelines, the mission's part of the TV's view, ten times a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<super::view::Field>"))]
    pub action: Option<Arc<AnyView>>,
}

impl PhoneView {
    /// The view as it is sent.
    pub fn encode(&self) -> Payload {
        #[derive(Serialize)]
        struct Sent<'a> {
            #[serde(flatten)]
            view: &'a PhoneView,
            controls: &'a [Control],
            screen: Screen,
        }
        Payload::encode(&Sent {
            view: self,
            controls: &controls(self.seat, &self.stage, &self.job),
            screen: self.screen(),
        })
    }

    /// What it shows beside its controls.
    pub fn screen(&self) -> Screen {
        let (part, clock) = match self.stage {
            Stage::Lobby { .. } => (Part::Lobby, None),
            Stage::Briefing { seconds_left, .. } => (Part::Briefing, Some(seconds_left)),
            Stage::Countdown { seconds_left, .. } => (Part::Countdown, Some(seconds_left)),
            Stage::Playing { seconds_left, .. } => (Part::Playing, Some(seconds_left)),
            Stage::Recap { fresh, .. } => (if fresh { Part::Finish } else { Part::Result }, None),
            Stage::Finale { .. } => (Part::Ending, None),
        };
        let mut screen = match &self.job {
            Job::Stroll => Screen { prompt: Some("stroll".into()), ..Screen::default() },
            Job::Mission(job) => {
                let own = job.screen();
                match &self.stage {
                    Stage::Briefing { ready, .. } => {
                        let note = self.seat.filter(|seat| ready.contains(seat)).map(|_| "wait.ready".into());
                        Screen { headline: None, note, ..own }
                    }
                    Stage::Countdown { .. } => Screen { lesson: None, coming: job.controls(), ..own },
                    _ if job.is_finished() => {
                        Screen { headline: own.headline, signals: own.signals, ..self.watching() }
                    }
                    _ => Screen { lesson: None, headline: None, ..own },
                }
            }
            Job::Haunt { .. } | Job::Watch => self.watching(),
        };
        screen.signals.retain(|signal| signal.count > 0);
        let can_fast_forward = self.fast_forward == FastForward::Offered;
        Screen { part, clock, can_fast_forward, daylight: self.daylight, ..screen }
    }

    /// The screen of a phone that has nothing to play.
    fn watching(&self) -> Screen {
        let award = match (&self.stage, self.seat) {
            (Stage::Finale { awards, .. }, Some(seat)) => Some(awards[seat].words()),
            _ => None,
        };
        let note = match self.job.prank_state() {
            Some(PrankState::Waiting) => Some("prank.waiting".into()),
            Some(PrankState::Spent) => Some("prank.spent".into()),
            Some(PrankState::TooLate) => Some("prank.too_late".into()),
            Some(PrankState::Off | PrankState::Ready) | None => None,
        };
        let picture = self.action.as_ref().and_then(|view| view.picture());
        Screen { headline: self.headline(), picture, award, note, ..Screen::default() }
    }

    fn headline(&self) -> Option<Headline> {
        let (figure, key) = match (self.seat, &self.stage) {
            (Some(seat), Stage::Finale { winner, .. }) if seat == *winner => (Figure::Crowned, "finale.won"),
            (seat, Stage::Finale { winner, places, .. }) => {
                let (title, detail) = (Phrase::new("finale").naming(*winner), seat.map(|seat| place(places, seat)));
                return Some(Headline { seat: *winner, figure: Figure::Crowned, title, detail });
            }
            (Some(seat), Stage::Recap { outcome, .. }) if outcome.survivors.contains(&seat) => {
                (Figure::Cheering, if outcome.survivors.len() == 1 { "recap.last" } else { "recap.through" })
            }
            (Some(seat), Stage::Recap { outcome, mission, .. }) if outcome.eliminated.contains(&seat) => {
                if factory::find(mission).is_some_and(|mission| mission.about().kind == Kind::Duel) {
                    return Some(Headline::new(seat, Figure::SadGhost, &format!("{mission}.beaten")));
                }
                (Figure::SadGhost, "watch.out")
            }
            _ => (Figure::Ghost, "watch.ghost"),
        };
        Some(Headline::new(self.seat?, figure, key))
    }
}

/// What the phone in `seat` can use now.
pub fn controls(seat: Option<Seat>, stage: &Stage, job: &Job) -> Cow<'static, [Control]> {
    let small = |id, label: Phrase| Control::button(id, label).styled(Style::Small);
    Cow::Owned(match (stage, job) {
        (_, Job::Stroll) => return Cow::Borrowed(&*beach::CONTROLS),
        (Stage::Briefing { ready, .. }, Job::Mission(job)) => {
            let is_ready = seat.is_some_and(|seat| ready.contains(&seat));
            let mut controls = job.controls();
            controls.extend((!is_ready).then(|| small(READY, "button.ready".into())));
            controls
        }
        (Stage::Playing { .. }, Job::Mission(job)) if !job.is_finished() => job.controls(),
        (Stage::Playing { mission, .. }, Job::Haunt { prank: PrankState::Ready, .. }) => {
            vec![small(PRANK, format!("{mission}.prank").into())]
        }
        _ => Vec::new(),
    })
}

/// Where `seat` came, if that was not first.
fn place(places: &PerSeat<u8>, seat: Seat) -> Phrase {
    let is_shared = places.0.iter().filter(|&&place| place == places[seat]).count() > 1;
    match (places[seat], is_shared) {
        (2, false) => "finale.2".into(),
        (3, true) => "finale.3".into(),
        (5, true) => "finale.5".into(),
        (place, _) => Phrase::new("finale.place").with(place),
    }
}
