//! The messages `welcome` and `room`, which say who is here.

use blob_protocol::{GuestInfo, PackInfo, Role, RoomInfo, Seat, SeatInfo, Secret, ServerMessage, Welcome};

use super::{
    Room,
    activity::{Activity, PartyGame},
    effect::{Effect, Text},
    guests::{self, Guest, Place, Roster, Who},
};
use crate::text::RoomCode;

/// A seat's bot has this name, or this name with "Bot" after it if a player has taken it.
const BOT_NAMES: [&str; 16] = [
    "Pepper", "Splash", "Mango", "Kelp", "Plum", "Coral", "Pebble", "Guava", "Ripple", "Nutmeg", "Puffin", "Lime",
    "Dune", "Papaya", "Urchin", "Breeze",
];
/// The standings hold so many. Everyone is told their own rank as well.
const MOST_STANDINGS: usize = 8;
/// When more than this play, a phone is told only of its own seat, and the lead of so many guests.
const CROWD: usize = 32;

pub fn welcome(code: RoomCode, roster: &mut Roster, who: Who, was_away: bool, key: Option<Secret>) -> Option<Effect> {
    let (code, seat) = (code.to_string(), roster.seat_of(who));
    let role = match who {
        Who::Tv => Role::Tv,
        Who::Watcher(_) => Role::Watcher,
        Who::Guest(_) if seat.is_some() => Role::Player,
        Who::Guest(_) => Role::Audience,
    };
    let (name, seq) = roster.guest(who).map(|it| (Some(it.name.as_str().to_owned()), it.last_seq)).unwrap_or_default();
    roster.place_mut(who).send_welcome(|token| {
        ServerMessage::Welcome(Welcome { code, role, seat, name, token, seq, was_away, player_key: key })
            .encode()
            .into()
    })
}

/// Sends each place that `is_told` the `room` that it may see, if that differs from what it was last sent.
pub fn tell(room: &mut Room, is_told: impl Fn(&Place) -> bool) {
    let Room { roster, door, house, pack_options, activity, pausing, output, .. } = room;
    let guests = guests::guest_infos(roster);
    let (paused, pause) = (pausing.is_on(), pausing.shown());
    let (title, records) = (house.title.clone(), house.records(roster));
    let mut public =
        RoomInfo { door: door.switches, paused, pause, title, records, ..public(roster, activity, &guests) };
    let (lead, lobby) = (public.lead_id, activity.party().filter(|_| activity.is_in_lobby()));
    let (settings, catalog) = lobby.map(|party| (party.settings(), party.catalog())).unwrap_or_default();
    let kind = lobby.filter(|party| party.board.is_none()).and_then(|party| party.game.pack());
    let pack = |guest| kind.map(|kind| PackInfo { wanted: pack_options.wanted(kind, guest), ..house.packs.info(kind) });
    let seats = std::mem::take(&mut public.seats);
    let is_crowd = seats.len() > CROWD;
    let (mut roll, knocks, spare_screens) = (guests.clone(), door.requests.knocks(), roster.screens.spare());
    let watchers = roster.screens.removable();
    let shut_out: Vec<_> = door.requests.turned_away().chain(roster.former.undoable_kicks()).collect();
    roll.sort_by_key(|guest| (guest.seat.is_none(), guest.seat));
    let encode = |info| -> Text { ServerMessage::Room(info).encode().into() };
    for (guest, you) in roster.guests.iter_mut().zip(guests).filter(|(guest, _)| is_told(&guest.place)) {
        let own = || guest.seat.and_then(|own| seats.binary_search_by_key(&own, |info| info.seat).ok());
        let seats = if is_crowd { Vec::from_iter(own().map(|index| seats[index].clone())) } else { seats.clone() };
        let mut info = RoomInfo { you: Some(you), seats, pack: pack(Some(guest.id)), ..public.clone() };
        if Some(guest.id) == lead {
            (info.screens, info.settings, info.catalog) = (spare_screens.clone(), settings.clone(), catalog.clone());
            if door.switches.trusts_lead() {
                let roll = roll[..if is_crowd { CROWD.min(roll.len()) } else { roll.len() }].to_vec();
                info.watchers.clone_from(&watchers);
                (info.guests, info.knocks, info.shut_out) = (roll, knocks.clone(), shut_out.clone());
            }
        }
        output.add(guest.place.send_room(&encode(info)));
    }
    // Picks change often, and would send the whole room to every phone each time.
    let champions = lobby.map(|_| house.latest_champions()).unwrap_or_default();
    let mut on_screen = RoomInfo { seats, catalog, champions, pack: pack(None), ..public };
    for backed in roll.iter().filter_map(|guest| guest.backed) {
        let info = on_screen.seats.iter_mut().find(|info| info.seat == backed);
        info.into_iter().for_each(|info| *info.backers.get_or_insert(0) += 1);
    }
    for watcher in roster.screens.watchers.iter_mut().filter(|watcher| is_told(&watcher.place)) {
        let screens = Vec::from_iter((watcher.was_tv || spare_screens.contains(&watcher.id)).then_some(watcher.id));
        let own = Vec::from_iter(watchers.iter().copied().find(|&id| id == watcher.id));
        output.add(watcher.place.send_room(&encode(RoomInfo { screens, watchers: own, ..on_screen.clone() })));
    }
    if is_told(&roster.screens.tv) {
        let info = RoomInfo { guests: roll, knocks, shut_out, watchers, settings, ..on_screen };
        output.add(roster.screens.tv.send_room(&encode(info)));
    }
}

/// What everyone is told of the people and the game.
fn public(roster: &Roster, activity: &Activity, guests: &[GuestInfo]) -> RoomInfo {
    let mut standings = if guests.iter().any(|guest| guest.points > 0) { guests.to_vec() } else { Vec::new() };
    standings.sort_by_key(|guest| guest.rank);
    standings.truncate(MOST_STANDINGS);
    standings.iter_mut().for_each(|guest| guest.backed = None);
    let hosted = activity.current();
    RoomInfo {
        seats: roster
            .owners(hosted.seats())
            .iter()
            .filter_map(|(seat, &it)| seat_info(roster, activity, seat, it))
            .collect(),
        seat_count: hosted.seats(),
        audience: roster.audience().filter(|guest| guest.place.is_connected()).count() as u32,
        lead: roster.lead().and_then(|lead| lead.seat),
        lead_id: roster.lead().map(|lead| lead.id),
        lead_name: roster.lead().map(|lead| lead.name.as_str().to_owned()),
        worn: guests::worn(&roster.guests),
        tv_away: roster.screens.tv.is_away() && !activity.is_solo(),
        game: hosted.id(),
        contest: !matches!(activity, Activity::Party { party: PartyGame { board: None, .. }, .. }),
        games: if activity.is_in_lobby() { PartyGame::choices() } else { Vec::new() },
        contenders: hosted.contenders(),
        standings,
        ..RoomInfo::default()
    }
}

fn seat_info(roster: &Roster, activity: &Activity, seat: Seat, owner: Option<&Guest>) -> Option<SeatInfo> {
    let has_bots = activity.game().is_some_and(|game| game.has_bots());
    let info = |name, bot, connected, away| SeatInfo {
        seat,
        name,
        blob: owner.and_then(|owner| owner.blob).unwrap_or_else(|| roster.wardrobe.blob_in(seat)),
        bot,
        connected,
        away,
        backers: None,
    };
    if let Some(owner) = owner {
        let (name, away) = (owner.name.as_str().to_owned(), owner.place.is_away());
        return Some(info(name, away && has_bots, owner.place.is_connected(), away));
    }
    if let Some(contest) = activity.contest() {
        // No bot plays in a contest, but a finished run keeps its name.
        return Some(info(roster.departed[seat].clone().filter(|_| contest.runs[seat].is_some())?, false, false, true));
    }
    activity.game().filter(|game| !activity.is_in_lobby() && game.is_in_play(seat))?;
    if !has_bots {
        return Some(info(roster.departed[seat].clone().unwrap_or_else(|| "…".into()), false, false, true));
    }
    let name = roster.departed[seat].as_deref().unwrap_or(BOT_NAMES[seat.index() % BOT_NAMES.len()]);
    let mut players = roster.guests.iter().filter(|guest| guest.seat.is_some());
    let is_taken = players.any(|player| player.name.as_str().eq_ignore_ascii_case(name));
    Some(info(if is_taken { format!("{name} Bot") } else { name.into() }, true, false, false))
}
