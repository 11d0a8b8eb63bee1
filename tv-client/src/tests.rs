//! Whole games, drawn natively.

use std::collections::BTreeSet;

use blob_client_kit::{art::palette::CLEAR, motion, text};
use blob_games::{
    Game, Occupant,
    island::{Island, Show, Stage},
};
use blob_protocol::{Command, Role, RoomInfo, Seat, SeatInfo};

use crate::{
    Room,
    address::Known,
    cards::{Surroundings, cards},
    cheers::Cheers,
    cue::{self, Cue, Cues},
    scenes::{Director, HEIGHT, WIDTH},
};

fn room_of_six() -> Room {
    let seat = |seat: Seat| SeatInfo {
        seat,
        name: format!("<{}>", seat.index()),
        bot: false,
        connected: true,
        away: false,
        backers: None,
    };
    let mut room = Room::default();
    room.room = RoomInfo { seats: Seat::ALL.map(seat).to_vec(), game: "island".into(), ..RoomInfo::default() };
    room
}

/// Plays a game among `people` who do nothing, and calls `show` with every tick's room and cues.
fn play(people: usize, mut show: impl FnMut(f64, &Room, &[Cue])) {
    text::speak_from_source("en", &["shared", "games", "tv"]);
    let (mut island, mut room) = (Island::new(5), room_of_six());
    island.occupy(Seat::ALL[0], Occupant::Person);
    room.view = Some(island.tv_view());
    show(0.0, &room, &[]);
    island.command(Command::Start).unwrap();
    for seat in Seat::ALL {
        island.occupy(seat, if seat.index() < people { Occupant::Person } else { Occupant::Nobody });
    }
    for tick in 1.. {
        island.tick();
        let old = room.view.replace(island.tv_view()).unwrap();
        room.state = island.state().to_owned();
        show(f64::from(tick) * 1000.0 / 30.0, &room, &cue::between(&old, &island.tv_view()));
        if island.is_still() {
            break;
        }
    }
}

fn words(room: &Room) -> String {
    let address = &Known::Address { address: "http://192.168.1.20:8080".into(), is_typed: false };
    let surroundings = Surroundings {
        now: 0.0,
        address,
        contest: None,
        leaders: None,
        cheer: None,
        menu: None,
        question: None,
        busy_room: None,
        asking_for_code: None,
        fullscreen: Some(false),
        sound_on: false,
        struggling: false,
        replaced: false,
    };
    cards(room, &Cues::default(), &surroundings).text()
}

#[test]
fn every_state_fills_the_picture_and_names_the_blobs_and_the_ghosts_in_it() {
    let (mut director, mut cues, mut states) = (Director::default(), Cues::default(), BTreeSet::new());
    let mut last_drawn = 0.0;
    play(0, |now, room, new_cues| {
        new_cues.iter().for_each(|&cue| cues.add(now, cue));
        if states.insert(room.state.clone()) || now - last_drawn > 700.0 {
            last_drawn = now;
            let (picture, labels) = director.shoot(now, room, &cues, &Cheers::default());
            assert!(
                (0..WIDTH * HEIGHT).all(|pixel| picture.get(pixel % WIDTH, pixel / WIDTH) != CLEAR),
                "{}",
                room.state
            );
            let text = labels.iter().map(|label| label.text()).collect::<String>() + &words(room);
            let view = room.view.as_ref().unwrap();
            let named = match view.stage {
                Stage::Finale { show: Show::Standings, .. } => Vec::new(),
                Stage::Playing { .. } | Stage::Finale { .. } => Seat::ALL.to_vec(),
                _ => view.alive.clone(),
            };
            for seat in named {
                assert!(text.contains(room.name(seat)), "{} lacks {seat:?}: {text}", room.state);
            }
        }
    });
    assert_eq!(states.len(), 11);
}

#[test]
fn each_event_of_a_game_is_cued_exactly_once() {
    let mut cues = Vec::new();
    play(0, |_, room, new_cues| {
        cues.extend(new_cues.iter().filter(|_| !room.state.starts_with("PRE") && room.state != "END"))
    });
    let count = |is: fn(&Cue) -> bool| cues.iter().filter(|cue| is(cue)).count();
    assert_eq!(count(|cue| matches!(cue, Cue::Go)), 3);
    assert_eq!(count(|cue| matches!(cue, Cue::Finish)), 3);
    assert_eq!(count(|cue| matches!(cue, Cue::Aboard(_))), 4);
    assert_eq!(count(|cue| matches!(cue, Cue::Unlocked(0))).max(count(|cue| matches!(cue, Cue::Unlocked(1)))), 3);
    assert_eq!(count(|cue| matches!(cue, Cue::Hit(0, _))).max(count(|cue| matches!(cue, Cue::Hit(1, _)))), 3);
    assert!((1..=6).contains(&count(|cue| matches!(cue, Cue::Prank(_)))));
}

#[test]
fn a_draw_is_shown_as_one() {
    let mut shown = BTreeSet::new();
    play(6, |_, room, _| {
        if matches!(room.view.as_ref().unwrap().stage, Stage::Recap { seconds_left: 1, .. }) {
            shown.insert((room.state.clone(), words(room).contains("settled by a draw")));
        }
    });
    assert_eq!(shown.into_iter().map(|(_, drawn)| drawn).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_screen_that_only_watches_has_no_hosts_buttons_and_a_hidden_code_is_nowhere() {
    play(0, |now, playing, _| {
        let mut room = room_of_six();
        (room.view, room.room.door.code_hidden) = (playing.view.clone(), true);
        let welcome = r#"{"code":"4821","role":"watcher","token":"t","seq":0}"#;
        room.welcome = serde_json::from_str(welcome).ok();
        if (now as u32).is_multiple_of(500) {
            let watched = words(&room);
            room.welcome.iter_mut().for_each(|welcome| welcome.role = Role::Tv);
            let has_controls =
                |text: &str| ["Start game", "Pause", "Play again"].iter().any(|label| text.contains(label));
            assert!(has_controls(&words(&room)) && !has_controls(&watched), "{watched}");
            assert!(!(watched + &words(&room)).contains("4821"));
        }
    });
}

#[test]
fn with_reduced_motion_a_scene_in_which_nothing_happens_stands_still() {
    play(6, |now, room, _| {
        if (now as u32).is_multiple_of(30_000) {
            let is_still = [true, false].map(|reduced| {
                motion::reduce(reduced);
                let mut director = Director::default();
                let [first, later] =
                    [0.0, 1300.0].map(|now| director.shoot(now, room, &Cues::default(), &Cheers::default()).0.clone());
                first == later
            });
            assert_eq!(is_still, [true, false], "{}", room.state);
        }
    });
}
