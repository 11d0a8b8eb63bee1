//! Every mission has all the words and sprites that it asks for, in every language.

use std::collections::{BTreeMap, BTreeSet};

use blob_games::{
    catalog, factory,
    kit::{Award, Seat},
    table, tour,
};
use serde_json::Value;

use super::missions::{Hands, trials};

/// What every phone has without any mission.
const SHARED: [&str; 3] = [
    include_str!("../../../server/web/messages/en/shared.txt"),
    include_str!("../../../server/web/messages/en/phone.txt"),
    include_str!("../../../client-kit/sprites/icons.txt"),
];

/// The keys of a file's messages, and the names of its sprites in brackets.
fn names(file: &str) -> impl Iterator<Item = &str> {
    file.lines()
        .filter_map(|line| line.split_once(" = ").map(|(key, _)| key).or(line.find(']').map(|end| &line[..=end])))
}

/// Adds the name of every message and sprite in some controls, a screen or a picture.
fn collect_wanted(json: &Value, wanted: &mut BTreeSet<String>) {
    match json {
        Value::Array(items) => items.iter().for_each(|item| collect_wanted(item, wanted)),
        Value::Object(fields) => {
            for (field, value) in fields {
                match (field.as_str(), value) {
                    ("key" | "label", Value::String(key)) => wanted.extend([key.clone()]),
                    ("id", Value::String(key)) if fields.contains_key("tone") => wanted.extend([key.clone()]),
                    ("sprite" | "before" | "after", Value::String(name)) => wanted.extend([format!("[{name}]")]),
                    ("sprites", Value::Array(two)) => {
                        wanted.extend(two.iter().flat_map(Value::as_str).map(|name| format!("[{name}]")))
                    }
                    _ => collect_wanted(value, wanted),
                }
            }
        }
        _ => {}
    }
}

#[test]
fn a_mission_has_every_word_and_sprite_that_its_screens_name() {
    let (file, mut wanted) = (catalog::assets("en"), BTreeSet::new());
    for trial in
        trials(Hands::Random).chain(trials(Hands::Idle)).chain(trials(Hands::Bots)).filter(|it| it.players <= 6)
    {
        let (id, mut ticks) = (trial.mission.id(), 0..);
        let end = trial.play(|mission, _| {
            let jobs = Seat::all(trial.players + 1).filter_map(|seat| mission.job(seat));
            if ticks.next().unwrap() % 10 == 0 {
                let screens = Vec::from_iter(jobs.map(|job| (job.controls(), job.screen())));
                collect_wanted(&serde_json::json!([screens, mission.view().picture()]), &mut wanted);
            }
        });
        let reason = format!("reason.{}", end.ranking().unwrap().reason);
        wanted.extend(["title", "story", "how", "result", &reason].map(|part| format!("{id}.{part}")));
        wanted.extend(factory::MISSIONS.contains(&trial.mission).then(|| format!("[emblem.{id}]")));
        let awards = end.deeds().into_iter().map(|deed| Award { kind: deed.kind.name.into(), figure: 0 }.words());
        collect_wanted(&serde_json::json!(Vec::from_iter(awards)), &mut wanted);
    }
    let known: BTreeSet<_> =
        SHARED.into_iter().chain([&*file]).flat_map(names).map(|name| name.trim_end_matches(".time")).collect();
    assert_eq!(Vec::from_iter(wanted.iter().filter(|name| !known.contains(name.as_str()))), [""; 0]);
}

#[test]
fn no_two_missions_or_pages_use_one_name() {
    let (file, mut seen) = (catalog::assets("en"), BTreeSet::new());
    let twice = SHARED.into_iter().chain([&*file]).flat_map(names).filter(|name| !seen.insert(*name));
    assert_eq!(Vec::from_iter(twice), [""; 0]);
}

#[test]
fn every_language_has_every_key_with_the_same_places() {
    let places = |file: &'static str| {
        let messages = file.lines().filter_map(|line| line.split_once(" = "));
        BTreeMap::from_iter(messages.map(|(key, text)| (key, ["{0}", "{1}", "{2}"].map(|place| text.contains(place)))))
    };
    for [(_, english), others @ ..] in
        factory::all().map(|it| it.about().assets.words).chain([tour::ASSETS.words, table::ASSETS.words])
    {
        for (language, words) in others {
            assert_eq!(places(words), places(english), "{language}");
        }
    }
}
