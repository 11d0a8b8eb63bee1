//! What the missions' scenes show of each player.

use blob_client_kit::text;
use blob_games::{Game, Occupant, knockout::Island};
use blob_protocol::{Command, Seat};

use super::*;
use crate::tests::room_showing;

/// The picture, and all the words on its labels.
pub fn shoot(room: &Room) -> (Pixmap, String) {
    let mut director = Director::default();
    let (picture, labels) = director.shoot(0.0, room, &Cues::default(), &Cheers::default());
    (picture.clone(), labels.iter().map(|label| label.text()).collect())
}

/// A room at the start of each stage of a game among bots, and of each result's lineup.
pub fn stages(seed: u64) -> Vec<Room> {
    text::speak_from_source("en", &["shared", "games", "tv"], &blob_games::catalog::assets("en"));
    let (mut island, mut rooms, mut last) = (Island::new(seed), Vec::new(), None);
    island.occupy(Seat::new(0), Occupant::Person);
    island.command(Command::Start).unwrap();
    island.occupy(Seat::new(0), Occupant::Nobody);
    while island.state() != "END" {
        let view = island.tv_view();
        let stage = Some((std::mem::discriminant(&view.stage), shows_lineup(&view.stage)));
        if std::mem::replace(&mut last, stage) != stage {
            rooms.push(room_showing(&island));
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
        let (_, text) = shoot(&room);
        assert!(Seat::all(6).all(|seat| text.contains(room.name(seat))), "{:?}: {text}", room.view);
    }
}
