//! Every screen of whole games, built natively.

use std::collections::BTreeSet;

use blob_games::{Game, Occupant, island::Island};
use blob_protocol::{Command, ErrorCode, Pause, PauseReason, Role, Seat, SeatInfo, Secret, Seq, Welcome};

use super::*;

fn room(seat: Option<Seat>, bots: bool) -> Room {
    let info =
        |seat: Seat| SeatInfo { seat, name: format!("P{}", seat.index()), bot: bots, connected: true, away: false };
    let mut room = Room::default();
    (room.room.seats, room.room.lead) = (Seat::ALL.map(info).to_vec(), Some(Seat::ALL[0]));
    room.room.game = "island".into();
    let (code, name, token) = ("4821".into(), Some("Me".into()), Secret::new(""));
    room.welcome = Some(Welcome { code, role: Role::Player, seat, name, token, seq: Seq(0), was_away: false });
    room
}

fn phone<'a>(room: &'a Room, pads: &'a Pads, steering: Steering) -> Phone<'a> {
    let (aim, last_foot, feedback, ended) = Default::default();
    Phone { now: 0.0, room, pads, aim, last_foot, steering, feedback, menu_open: false, struggling: false, ended }
}

/// Calls `look` once a second with each phone's room, the audience's included.
fn play(mut look: impl FnMut(&Island, &Room)) {
    let mut island = Island::new(2);
    island.occupy(Seat::ALL[0], Occupant::Person);
    for second in 0.. {
        for seat in Seat::ALL.map(Some).into_iter().chain([None]) {
            let mut room = room(seat, second % 2 == 0);
            room.view = Some(island.phone_view(seat));
            look(&island, &room);
        }
        match island.state() {
            "START" => island.command(Command::Start).unwrap(),
            "END" => break,
            _ => (0..30).for_each(|_| island.tick()),
        }
        island.occupy(Seat::ALL[0], Occupant::Nobody);
    }
}

#[test]
fn in_every_state_every_phone_is_told_what_to_do_and_only_the_winner_that_they_won() {
    let (mut states, pads) = (BTreeSet::new(), Pads::default());
    play(|island, room| {
        states.insert(island.state());
        for steering in [Steering::Tilt, Steering::TouchOrTilt, Steering::TouchOverHttp] {
            let [_, surface, actions, _] = screen(&phone(room, &pads, steering)).map(|region| region.text());
            let has_won = island.state() == "END" && room.seat() == Some(island.tv_view().alive[0]);
            assert!(surface.len() > 20, "{}: {surface}", island.state());
            assert_eq!(surface.contains("You win"), has_won);
            let is_lead = room.seat() == Some(Seat::ALL[0]);
            assert!(
                is_lead || ["Start game", "Skip", "Next", "Play again"].iter().all(|label| !actions.contains(label))
            );
        }
    });
    assert_eq!(states.len(), 11);
}

#[test]
fn every_interruption_is_explained() {
    let (mut room, pads) = (room(Some(Seat::ALL[1]), false), Pads::default());
    for (reason, resume_in, words) in [
        (PauseReason::Host, None, "P0 can resume"),
        (PauseReason::TvAway, None, "Waiting for the TV"),
        (PauseReason::TvAway, Some(2), "Get ready…2"),
    ] {
        room.room.pause = Some(Pause { reason, resume_in });
        assert!(overlay::overlay(&phone(&room, &pads, Steering::Tilt)).text().contains(words));
    }
    for (code, words) in [(ErrorCode::Replaced, "another window"), (ErrorCode::RoomNotFound, "has ended")] {
        let refusal = Refusal::new(code, "");
        let ended = Phone { ended: Some(&refusal), ..phone(&room, &pads, Steering::Tilt) };
        assert!(overlay::overlay(&ended).text().contains(words));
    }
    let lost = Phone { struggling: true, menu_open: true, ..phone(&room, &pads, Steering::TouchOverHttp) };
    let text = overlay::overlay(&lost).text();
    assert!(text.contains("Connection lost") && text.contains("Tilt needs an https address"));
}
