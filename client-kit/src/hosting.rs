//! The host's buttons, which the TV and the lead phone share, and the command that each stands for.

use blob_games::island::{Options, Settings, bots::Skill};
use blob_protocol::{Command, Epoch, GuestId, GuestInfo, Host, Payload, RoomInfo};

use crate::{
    art::blob,
    games,
    markup::{Element, button, div, el, fitted, name, switch},
    text,
};

/// The command for a button's `action`, which is a word and perhaps a guest's id. Its epoch is left to the caller.
pub fn order(action: &str, room: &RoomInfo, options: Option<Options>) -> Option<Host> {
    let (verb, guest) =
        action.split_once(' ').map_or((action, None), |(verb, id)| (verb, id.parse().ok().map(GuestId)));
    let (door, game, mut settings) = (room.door, games::next_choice(room, verb), Settings::default());
    match (verb, options) {
        ("bots", Some(options)) => settings.bots = Some(options.bots.next()),
        ("pranks", Some(options)) => settings.pranks = Some(!options.pranks),
        ("longer-timers", Some(options)) => settings.longer_timers = Some(!options.longer_timers),
        ("swap-roles", Some(options)) => settings.swap_roles = Some(!options.swap_roles),
        _ => {}
    }
    let settings = (settings != Settings::default()).then(|| Payload::encode(&settings));
    let (command, is_on) = match verb {
        "start" => (Command::Start, None),
        "next" => (Command::Next, None),
        "pause" => (Command::Pause, None),
        "resume" => (Command::Resume, None),
        "rematch" => (Command::Rematch, None),
        "fast" => (Command::FastForward, None),
        "kick" => (Command::Kick, None),
        "admit" => (Command::Admit, None),
        "turn-away" => (Command::TurnAway, None),
        "lead" => (Command::Lead, None),
        "lock" => (Command::Lock, Some(door.locked)),
        "approval" => (Command::Approval, Some(door.approval)),
        "hide-code" => (Command::HideCode, Some(door.code_hidden)),
        "tv-only" => (Command::TvOnly, Some(door.tv_only)),
        "any-name" => (Command::AnyName, Some(door.any_name)),
        _ if settings.is_some() => (Command::Configure, None),
        _ => (game.as_ref().map(|_| Command::Choose)?, None),
    };
    Some(Host { settings, game, guest, on: is_on.map(|is_on| !is_on), ..Host::new(Epoch(0), command) })
}

/// The lobby's button for the game, and the one beside it: the level, or the bots' skill.
pub fn choice(room: &RoomInfo, options: Options) -> (Element, Option<Element>) {
    let level = games::level(&room.game).map(|level| button("level", fitted(level)));
    let game = button("game", fitted(text::fill("host.game", &[games::title(&room.game)])));
    (game, level.or_else(|| games::is_island(room).then(|| bots(options))))
}

fn bots(options: Options) -> Element {
    let skill = match options.bots {
        Skill::Easy => "host.bots.easy",
        Skill::Normal => "host.bots.normal",
        Skill::Hard => "host.bots.hard",
    };
    button("bots", fitted(text::get(skill)))
}

fn setting(action: &str, is_on: bool) -> Element {
    switch(action, text::get(&format!("host.{action}")), is_on)
}

fn section(heading: &str) -> Element {
    el("section", "group").child(el("h3", "").child(text::get(heading)))
}

/// Blob Island's settings, or outside the lobby where to find them.
pub fn game_section(options: Option<Options>) -> Element {
    let Some(options) = options else {
        return section("host.rules").child(el("p", "").child(text::get("host.rules.later")));
    };
    let switches =
        [("pranks", options.pranks), ("longer-timers", options.longer_timers), ("swap-roles", options.swap_roles)];
    section("host.rules").child(bots(options)).children(switches.map(|(action, is_on)| setting(action, is_on)))
}

/// The door's switches, as far as this host may use them.
pub fn door_section(room: &RoomInfo, is_tv: bool) -> Element {
    let (door, has_keys) = (room.door, is_tv || room.door.trusts_lead());
    let switches = [
        ("lock", door.locked, has_keys),
        ("approval", door.approval, has_keys),
        ("hide-code", door.code_hidden, true),
        ("any-name", door.any_name, has_keys),
        ("tv-only", door.tv_only, is_tv),
    ];
    section("host.door")
        .children(switches.into_iter().filter(|&(.., is_own)| is_own).map(|(action, is_on, _)| setting(action, is_on)))
        .children((!has_keys).then(|| el("p", "").child(text::get("host.door.tv"))))
}

/// A row for each of `guests`. A kick takes two presses: `last_action` says whether the first has been made.
pub fn guest_rows(room: &RoomInfo, guests: &[GuestInfo], is_tv: bool, last_action: &str) -> Element {
    let row = |guest: &GuestInfo| {
        let (id, is_lead) = (guest.id.0, guest.seat.is_some() && guest.seat == room.lead);
        let about = |action: &str, label: &str| {
            let spoken = format!("{}: {}", text::get(label), guest.name);
            button(&format!("{action} {id}"), text::get(label)).attribute("aria-label", &spoken)
        };
        let kick = match last_action == format!("ask-kick {id}") {
            true => about("kick", "host.kick.sure").class("danger"),
            false => about("ask-kick", "host.kick"),
        };
        let note = match guest {
            _ if is_lead => Some("host.is-lead"),
            GuestInfo { connected: false, .. } => Some("tag.away"),
            GuestInfo { seat: None, .. } => Some("host.is-audience"),
            GuestInfo { .. } => None,
        };
        let who = div("who")
            .child(fitted(name(&guest.name)))
            .children(note.map(|note| el("small", "").child(text::get(note))));
        // One key for both of its states keeps the remote's focus on the button.
        div("guest")
            .attribute("data-key", &id.to_string())
            .child(who.class(&guest.seat.map(blob::class).unwrap_or_default()))
            .children((is_tv && guest.seat.is_some() && !is_lead).then(|| about("lead", "host.lead")))
            .children((is_tv || !is_lead).then(|| kick.with_key("kick")))
    };
    div("guests").children(guests.iter().map(row))
}

/// Asks the host about whoever has been knocking longest.
pub fn knock(room: &RoomInfo) -> Option<Element> {
    let knock = room.knocks.first()?;
    let (question, yes) = if knock.claim { ("host.claim", "host.claim.yes") } else { ("host.knock", "host.knock.yes") };
    let answer = |action: &str, label: &str| button(&format!("{action} {}", knock.id.0), text::get(label));
    let answers = div("row").child(answer("admit", yes).class("yes")).child(answer("turn-away", "host.knock.no"));
    Some(
        div("card knock")
            .attribute("role", "alert")
            .child(el("p", "").child(text::fill(question, &[&knock.name])))
            .child(answers),
    )
}

#[cfg(test)]
mod tests {
    use blob_protocol::{ClientMessage, Door};

    use super::*;

    #[test]
    fn a_switch_asks_for_the_opposite_of_what_is_and_a_setting_changes_only_itself() {
        let room = RoomInfo { door: Door { locked: true, ..Door::default() }, ..RoomInfo::default() };
        let sent =
            |action| order(action, &room, Some(Options::default())).map(|host| ClientMessage::Host(host).encode());
        for (action, fields) in [
            ("lock", r#""lock","on":false"#),
            ("hide-code", r#""hide_code","on":true"#),
            ("kick 12", r#""kick","guest":12"#),
            ("pranks", r#""configure","settings":{"pranks":false}"#),
        ] {
            assert_eq!(sent(action), Some(format!(r#"{{"type":"host","epoch":0,"command":{fields}}}"#)));
        }
        assert_eq!(["ask-kick 12", "menu"].map(sent), [None, None]);
    }
}
