//! What a phone that has nothing to play is told has happened.

use blob_protocol::{
    PerSeat, Seat,
    screen::{Figure, Headline, Phrase},
};

use super::{
    scoreboard::{Scoreboard, mean_points},
    stage::Stage,
};
use crate::{factory, kit::Kind};

/// For the phone in `seat`, or for the audience.
pub fn headline(seat: Option<Seat>, stage: &Stage, scoreboard: Option<&Scoreboard>) -> Option<Headline> {
    match (stage, scoreboard) {
        (Stage::Finale { winner, places, .. }, _) => Some(at_the_end(seat, *winner, places, scoreboard)),
        (_, Some(scoreboard)) => Some(for_points(seat?, stage, scoreboard)),
        (_, None) => Some(in_a_knockout(seat?, stage)),
    }
}

fn at_the_end(seat: Option<Seat>, winner: Seat, places: &PerSeat<Option<u8>>, board: Option<&Scoreboard>) -> Headline {
    let own = seat.and_then(|seat| Some((seat, (*places.get(seat)?)?)));
    let winning_crew = board.and_then(|board| board.crew_of(winner));
    let detail = |(seat, place): (Seat, u8)| {
        let is_shared = places.0.iter().filter(|&&other| other == Some(place)).count() > 1;
        match (board, place, is_shared) {
            (Some(board), ..) => standing(seat, place, board),
            (_, 2, false) => "finale.2".into(),
            (_, 3, true) => "finale.3".into(),
            (_, 5, true) => "finale.5".into(),
            _ => Phrase::new("finale.place").with(place),
        }
    };
    match (own, winning_crew) {
        (Some((seat, 1)), None) if seat == winner && board.is_none() => {
            Headline::new(seat, Figure::Crowned, "finale.won")
        }
        (Some((seat, 1)), _) if seat == winner || winning_crew.is_some() => {
            Headline { detail: own.map(detail), ..Headline::new(seat, Figure::Crowned, "finale.won") }
        }
        _ => {
            let title =
                winning_crew.map_or(Phrase::new("finale").naming(winner), |crew| format!("crew.{crew}.wins").into());
            Headline { seat: winner, figure: Figure::Crowned, title, detail: own.map(detail) }
        }
    }
}

fn for_points(seat: Seat, stage: &Stage, board: &Scoreboard) -> Headline {
    let total = || Phrase::new("tour.total").with(board.points[seat]);
    match (stage, board.places.get(seat).copied().flatten()) {
        (Stage::Campfire { .. }, Some(_)) => {
            let title = Phrase::new("tour.campfire").with(board.day);
            Headline { seat, figure: Figure::Cheering, title, detail: Some(standing(seat, rank(seat, board), board)) }
        }
        (Stage::Recap { mission, .. }, Some(place)) if !board.decider => {
            let has_a_team_won = factory::find(mission).is_some_and(|mission| mission.about().kind == Kind::Teams)
                && board.places.0.iter().any(|&other| other > Some(1));
            let (figure, key) = match (place, has_a_team_won) {
                (1, true) => (Figure::Cheering, "team.won"),
                (_, true) => (Figure::Running, "team.lost"),
                (1, false) => (Figure::Cheering, "tour.first"),
                (_, false) => (Figure::Running, "tour.came"),
            };
            Headline {
                seat,
                figure,
                title: Phrase::new(key).with(board.gained[seat]).with(place),
                detail: Some(total()),
            }
        }
        _ if board.decider => Headline::new(seat, Figure::Running, "tour.decider"),
        // Nothing comes after the last night.
        _ if board.day == board.days && board.is_night => Headline::new(seat, Figure::Running, "tour.too_late"),
        _ => Headline::new(seat, Figure::Running, "tour.late"),
    }
}

fn in_a_knockout(seat: Seat, stage: &Stage) -> Headline {
    let (figure, key) = match stage {
        Stage::Recap { outcome, .. } if outcome.survivors.contains(&seat) => {
            (Figure::Cheering, if outcome.survivors.len() == 1 { "recap.last" } else { "recap.through" })
        }
        Stage::Recap { outcome, mission, .. } if outcome.eliminated.contains(&seat) => {
            if factory::find(mission).is_some_and(|mission| mission.about().kind == Kind::Duel) {
                return Headline::new(seat, Figure::SadGhost, &format!("{mission}.beaten"));
            }
            (Figure::SadGhost, "watch.out")
        }
        _ => (Figure::Ghost, "watch.ghost"),
    };
    Headline::new(seat, figure, key)
}

/// The place of `seat` by points, or of its crew.
fn rank(seat: Seat, board: &Scoreboard) -> u8 {
    let ahead = match board.crew_of(seat) {
        Some(own) => {
            let score = |members: &Vec<Seat>| mean_points(&board.points, members);
            board.crews.iter().filter(|&crew| score(crew) > score(&board.crews[own])).count()
        }
        None => board.points.0.iter().filter(|&&points| points > board.points[seat]).count(),
    };
    ahead as u8 + 1
}

fn standing(seat: Seat, place: u8, board: &Scoreboard) -> Phrase {
    match board.crew_of(seat) {
        Some(crew) => {
            Phrase::new("tour.standing.crew").with(mean_points(&board.points, &board.crews[crew])).with(place)
        }
        None => Phrase::new("tour.standing").with(board.points[seat]).with(place),
    }
}
