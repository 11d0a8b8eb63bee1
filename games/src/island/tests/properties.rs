//! What holds for any party: one to six people, any inputs, drops and returns.

use blob_protocol::Payload;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Hosted, Viewer, catalog::ISLAND};

#[derive(Clone, Debug)]
enum Event {
    Input(Seat, Input),
    Occupy(Seat, Occupant),
    Command(Command),
    Wait(u32),
}

#[derive(Clone, Debug)]
struct Party {
    seed: u64,
    people: usize,
    settings: Settings,
    /// Played in a loop until the game ends.
    script: Vec<Event>,
}

fn parties() -> impl Strategy<Value = Party> {
    let input = prop_oneof![
        3 => prop::sample::select(&[Foot::Left, Foot::Right]).prop_map(|foot| Input::Step { foot }),
        3 => (-1100..=1100, -1100..=1100).prop_map(|(x, y)| Input::steer(Point(x, y))),
        2 => prop::sample::select(&[Input::Tap, Input::Now, Input::Ready, Input::Prank, Input::Hold { down: true }]),
    ];
    (1..=6_usize).prop_flat_map(move |people| {
        let person = prop::sample::select(Seat::ALL[..people].to_vec());
        let occupant = prop::sample::select(&[Occupant::Person, Occupant::Person, Occupant::Away, Occupant::Nobody]);
        let command = prop::sample::select(&[Command::Start, Command::Next, Command::FastForward, Command::Pause]);
        let event = prop_oneof![
            30 => (person.clone(), input.clone()).prop_map(|(seat, input)| Event::Input(seat, input)),
            2 => (person, occupant).prop_map(|(seat, occupant)| Event::Occupy(seat, occupant)),
            1 => command.prop_map(Event::Command),
            6 => (1..12_u32).prop_map(Event::Wait),
        ];
        let skill = prop::sample::select(&[Skill::Easy, Skill::Normal, Skill::Hard]);
        let settings = (skill, any::<[Option<bool>; 2]>()).prop_map(|(skill, [pranks, swap_roles])| Settings {
            pranks,
            swap_roles,
            ..skill.into()
        });
        (any::<u64>(), settings, prop::collection::vec(event, 0..200)).prop_map(move |(seed, settings, script)| Party {
            seed,
            people,
            settings,
            script,
        })
    })
}

/// Three briefings, countdowns and results, and every mission's whole clock.
const LONGEST_GAME: u32 = (3 * (30 + 3 + 10) + 60 + 90 + 90) * 30;

impl Party {
    /// Plays to the end, with `inspect` after every tick.
    fn play(&self, mut inspect: impl FnMut(&mut Island)) -> Island {
        let mut island = lobby(self.people, self.seed);
        Game::configure(&mut island, self.settings).unwrap();
        Game::command(&mut island, Command::Start).unwrap();
        let mut ticks = 0;
        for event in self.script.iter().chain(&[Event::Wait(1)]).cycle() {
            match *event {
                Event::Input(seat, input) => Game::input(&mut island, seat, input),
                Event::Occupy(seat, occupant) => Game::occupy(&mut island, seat, occupant),
                Event::Command(command) => drop(Game::command(&mut island, command)),
                Event::Wait(wait) => {
                    for _ in 0..wait {
                        Game::tick(&mut island);
                        inspect(&mut island);
                    }
                    ticks += wait;
                }
            }
            if Game::state(&island) == "END" {
                break;
            }
            assert!(ticks < LONGEST_GAME, "still in {}", Game::state(&island));
        }
        island
    }
}

fn viewers() -> impl Iterator<Item = Viewer> {
    [Viewer::Tv, Viewer::Audience].into_iter().chain(Seat::ALL.map(Viewer::Player))
}

/// The same game with every secret that may be moved unnoticed somewhere else, and the guiders whose orb may change.
fn with_other_secrets(island: &Island) -> (Island, Vec<Seat>) {
    let (mut other, mut guiders) = (island.clone(), Vec::new());
    let (Step::Briefing(briefing::Briefing { practice: mission, .. })
    | Step::Mission(mission)
    | Step::Recap { mission, .. }) = &mut other.flow.step
    else {
        return (other, guiders);
    };
    match (mission.field(), mission) {
        (Field::Locks(view), AnyMission::Locks(locks)) => {
            for (pair, seen) in locks.pairs.iter_mut().zip(view.pairs) {
                // Turn a red orb green, and a green one red.
                pair.spot = if (pair.spot - seen.position).abs() > 60 { seen.position } else { seen.position + 500 };
                guiders.push(seen.guider);
            }
        }
        (Field::Hunt(view), AnyMission::Hunt(hunt)) => {
            for (hunter, seen) in hunt.hunters.iter_mut().zip(view.hunters) {
                if !hunter.target.is_within(view.radius, seen.beam) {
                    hunter.target = Point(seen.beam.0 + view.radius + 1, seen.beam.1);
                }
            }
        }
        _ => {}
    }
    (other, guiders)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(0xb10b), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_game_ends_and_survivors_go_6_4_2_1(party in parties()) {
        let mut rounds = vec![Seat::ALL.to_vec()];
        let end = party.play(|island| {
            let alive = island.tv_view().alive;
            if rounds.last() != Some(&alive) {
                assert!(Game::state(island).starts_with("POST_") && alive.iter().all(|seat| rounds[rounds.len() - 1].contains(seat)));
                rounds.push(alive);
            }
        });
        prop_assert_eq!(rounds.iter().map(Vec::len).collect::<Vec<_>>(), [6, 4, 2, 1]);
        let crowned = matches!(end.tv_view().stage, Stage::Finale { winner, .. } if [winner] == *rounds[3]);
        prop_assert!(crowned);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// A view that is the same whatever a secret is cannot leak it, under any field's name or in any encoding.
    #[test]
    fn no_view_leaks_a_secret(party in parties()) {
        party.play(|island| {
            let (other, guiders) = with_other_secrets(island);
            if other == *island {
                return;
            }
            for viewer in viewers() {
                let holds_orb = matches!(viewer, Viewer::Player(seat) if guiders.contains(&seat))
                    && !Game::state(island).starts_with("POST_");
                assert_eq!(island.view(viewer) != other.view(viewer), holds_orb, "{viewer:?} in {}", Game::state(island));
            }
        });
    }

    #[test]
    fn saving_and_restoring_at_every_tick_changes_nothing(party in parties()) {
        let restored = party.play(|island| {
            let copy: Island = island.save().decode().unwrap();
            assert_eq!(copy, *island);
            *island = copy;
        });
        prop_assert_eq!(ISLAND.restore(&restored.save()).unwrap().save(), party.play(|_| {}).save());
    }

    #[test]
    fn clients_read_back_every_view_as_it_was_made(party in parties()) {
        party.play(|island| {
            if island.clock.0 % 16 == 0 {
                assert_eq!(Payload::encode(&island.tv_view()).decode_tersely::<TvView>().unwrap(), island.tv_view());
                for phone in Seat::ALL.map(|seat| island.phone_view(Some(seat))) {
                    assert_eq!(Payload::encode(&phone).decode_tersely::<PhoneView>().unwrap(), phone);
                }
            }
        });
    }
}
