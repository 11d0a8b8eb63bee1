//! What the missions' scenes show of each player.

use blob_client_kit::{art::blob, text};
use blob_games::{
    Game, Occupant,
    island::{Field, Island, Stage},
};
use blob_protocol::{Command, Seat, SeatInfo};

use super::*;

/// A room at the start of each stage of a game among bots, and of each result's lineup.
fn stages(seed: u64) -> Vec<Room> {
    text::speak_from_source("en", &["shared", "games", "tv"]);
    let (mut island, mut rooms, mut last) = (Island::new(seed), Vec::new(), None);
    island.occupy(Seat::ALL[0], Occupant::Person);
    island.command(Command::Start).unwrap();
    island.occupy(Seat::ALL[0], Occupant::Nobody);
    while island.state() != "END" {
        let view = island.tv_view();
        let stage = Some((std::mem::discriminant(&view.stage), shows_lineup(&view.stage)));
        if std::mem::replace(&mut last, stage) != stage {
            let mut room = Room::default();
            let seat = |seat: Seat| {
                format!(r#"{{"seat":{0},"name":"<{0}>","bot":false,"connected":true,"away":false}}"#, seat.index())
            };
            room.room.seats = Seat::ALL.map(|own| serde_json::from_str::<SeatInfo>(&seat(own)).unwrap()).to_vec();
            room.view = Some(view);
            rooms.push(room);
        }
        island.tick();
    }
    rooms
}

#[test]
fn every_ghost_is_there_in_briefings_missions_and_results() {
    let rooms = stages(5);
    assert_eq!(rooms.len(), 15);
    for room in rooms {
        let labels = Director::default().shoot(0.0, &room, &Cues::default(), &Cheers::default()).1;
        let text: String = labels.iter().map(|label| label.text()).collect();
        assert!(Seat::ALL.iter().all(|&seat| text.contains(room.name(seat))), "{:?}: {text}", room.view);
    }
}

#[test]
fn a_hunters_beam_and_the_ground_under_their_hearts_are_in_their_own_colour() {
    for room in (0..4).flat_map(stages) {
        let Some(TvView { stage: Stage::Playing { .. }, field: Field::Hunt(view), .. }) = &room.view else { continue };
        let picture = Director::default().shoot(0.0, &room, &Cues::default(), &Cheers::default()).0.clone();
        for (half, hunter) in view.hunters.iter().enumerate() {
            let [x, y] = hunt::on_screen(half, hunter.beam);
            let seen = [picture.get(x, y), picture.get(x + 1, HEIGHT - 6)];
            assert!(seen.iter().all(|colour| blob::COLOURS[hunter.seat].contains(colour)), "{seen:?}");
        }
    }
}
