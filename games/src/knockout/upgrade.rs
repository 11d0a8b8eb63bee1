//! Reads the games that releases 0.1.0 and 0.2.0 saved, in which each mission and each bot was a variant of an enum.

use serde_json::{Value, json};

/// `None` if `game` is not what those releases wrote.
pub fn from_version_1(mut game: Value) -> Option<Value> {
    let flow = game.get_mut("flow")?.as_object_mut()?;
    let schedule = json!({"alive": flow.remove("alive")?, "places": flow.remove("places")?});
    flow.insert("schedule".into(), schedule);
    for page in flow.get_mut("logbook")?.get_mut("pages")?.as_array_mut()? {
        upgrade_mission(page.get_mut(0)?)?;
    }
    let (name, step) = flow.get_mut("step")?.as_object_mut()?.iter_mut().next()?;
    let is_playing = name == "Mission";
    match name.as_str() {
        "Briefing" => upgrade_briefing(step)?,
        "Mission" => upgrade_mission(step)?,
        "Recap" => upgrade_mission(step.get_mut("mission")?)?,
        "Finale" => {
            let mut race = json!({"Race": step.as_object_mut()?.remove("race")?});
            upgrade_mission(&mut race)?;
            step["replayed"] = race;
        }
        _ => {}
    }
    game.get_mut("bots")?.as_array_mut()?.iter_mut().try_for_each(upgrade_bot)?;
    let mut glance = game.as_object_mut()?.remove("glance")?;
    if glance["field"] == "race" {
        (glance["runners"], glance["berths"]) = (json!([0, 1, 2, 3, 4, 5]), json!(4));
    }
    game["sidelines"] = if is_playing { glance } else { Value::Null };
    Some(game)
}

/// Takes `{"Name": state}` apart.
fn variant(value: Value) -> Option<(String, Value)> {
    let Value::Object(fields) = value else { return None };
    fields.into_iter().next()
}

fn upgrade_mission(mission: &mut Value) -> Option<()> {
    let (name, mut state) = variant(mission.take())?;
    if name == "Race" {
        state.as_object_mut()?.insert("berths".into(), json!(4));
    }
    *mission = json!({"id": name.to_lowercase(), "state": state});
    Some(())
}

fn upgrade_briefing(briefing: &mut Value) -> Option<()> {
    upgrade_mission(briefing.get_mut("practice")?)?;
    let survivors = match briefing["players"].as_array()?.len() {
        6 => 4,
        players => players / 2,
    };
    let held = briefing["stances"].as_array()?.iter().enumerate().filter_map(|(seat, input)| {
        match input["kind"].as_str()? {
            "tilt" => Some(json!({"seat": seat, "control": "steer", "at": [input["x"], input["y"]]})),
            _ => (input["down"] == true).then(|| json!({"seat": seat, "control": "hold", "at": null})),
        }
    });
    briefing["held"] = held.collect();
    briefing["setup"] =
        json!({"seats": 6, "players": briefing["players"], "survivors": survivors, "options": briefing["options"]});
    Some(())
}

fn upgrade_bot(bot: &mut Value) -> Option<()> {
    let Some((role, state)) = variant(bot.as_object_mut()?.remove("mind")?) else { return Some(()) };
    match role.as_str() {
        "Ghost" => bot["prank_in"] = state,
        "Runner" => bot["mission_bot"] = json!({"id": "race", "state": state}),
        "Hunter" => bot["mission_bot"] = json!({"id": "hunt", "state": state}),
        _ => bot["mission_bot"] = json!({"id": "locks", "state": {role: state}}),
    }
    Some(())
}
