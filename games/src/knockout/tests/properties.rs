//! What holds for any evening: one to six people, any inputs, drops and returns.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::Viewer;

#[derive(Clone, Debug)]
enum Event {
    Input(Seat, Action),
    Occupy(Seat, Occupant),
    Command(Command),
    Wait(u32),
}

#[derive(Clone, Debug)]
struct Evening {
    seed: u64,
    people: usize,
    settings: Settings,
    /// Played in a loop until the game ends.
    script: Vec<Event>,
}

fn evenings() -> impl Strategy<Value = Evening> {
    let input = prop_oneof![
        3 => prop::sample::select(&[Foot::Left, Foot::Right]).prop_map(|foot| Action::Step { foot }),
        3 => (-1100..=1100, -1100..=1100).prop_map(|(x, y)| steer(Point(x, y))),
        2 => prop::sample::select(vec![Action::Tap, Action::Now, Action::Ready, Action::Prank, Action::Hold { down: true }]),
    ];
    (1..=6_usize).prop_flat_map(move |people| {
        let person = prop::sample::select(SIX[..people].to_vec());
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
            ..bots(skill)
        });
        (any::<u64>(), settings, prop::collection::vec(event, 0..200))
            .prop_map(move |(seed, settings, script)| Evening { seed, people, settings, script })
    })
}

/// Three briefings, countdowns and results, and every mission's whole clock.
const LONGEST_GAME: u32 = (3 * (30 + 3 + 10) + 60 + 90 + 90) * 30;

impl Evening {
    /// Plays to the end, with `inspect` after every tick.
    fn play(&self, mut inspect: impl FnMut(&mut Island)) -> Island {
        let mut island = lobby(self.people, self.seed);
        island.configure(&Payload::encode(&self.settings)).unwrap();
        island.command(Command::Start).unwrap();
        let mut ticks = 0;
        for event in self.script.iter().chain(&[Event::Wait(1)]).cycle() {
            match *event {
                Event::Input(seat, ref action) => island.send(seat, action.clone()),
                Event::Occupy(seat, occupant) => island.occupy(seat, occupant),
                Event::Command(command) => drop(island.command(command)),
                Event::Wait(wait) => {
                    for _ in 0..wait {
                        island.tick();
                        inspect(&mut island);
                    }
                    ticks += wait;
                }
            }
            if island.state() == "END" {
                break;
            }
            assert!(ticks < LONGEST_GAME, "still in {}", island.state());
        }
        island
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(0xb10b), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_game_ends_and_survivors_go_6_4_2_1(evening in evenings()) {
        let mut rounds = vec![SIX.to_vec()];
        let end = evening.play(|island| {
            let alive = island.tv_view().alive;
            if rounds.last() != Some(&alive) {
                assert!(island.state().starts_with("POST_") && alive.iter().all(|seat| rounds[rounds.len() - 1].contains(seat)));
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

    #[test]
    fn saving_and_restoring_at_every_tick_changes_nothing(evening in evenings()) {
        let restored = evening.play(|island| {
            let copy: Island = island.save().decode().unwrap();
            assert_eq!(copy, *island);
            *island = copy;
        });
        prop_assert_eq!(restored, evening.play(|_| {}));
    }

    #[test]
    fn clients_read_back_every_view_as_it_was_made(evening in evenings()) {
        evening.play(|island| {
            if island.tv_view().tick.0.is_multiple_of(16) {
                assert_eq!(TvView::read(&island.view(Viewer::Tv)).unwrap(), island.tv_view());
                for seat in SIX {
                    assert_eq!(Job::read(&island.view(Viewer::Player(seat))).unwrap(), island.phone_view(Some(seat)).job);
                }
            }
        });
    }
}
