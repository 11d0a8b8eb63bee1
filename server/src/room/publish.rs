//! What a room tells the people in it.

use blob_games::{Phase, Viewer, arcade::Board, catalog::ISLAND};
use blob_protocol::{GuestInfo, PerSeat, Role, RoomInfo, Seat, SeatInfo, Secret, Seq, ServerMessage, View, Welcome};

use super::{Room, Text, roster::Who};

/// A seat's bot has this name, or this name with "Bot" after it if a player has taken it.
const BOT_NAMES: PerSeat<&str> = PerSeat(["Pepper", "Splash", "Mango", "Kelp", "Plum", "Coral"]);
/// The standings hold so many. Everyone is told their own rank as well.
const MOST_STANDINGS: usize = 8;

impl Room {
    pub(super) fn welcome(&mut self, who: Who, was_away: bool, player_key: Option<Secret>) {
        let guest = self.roster.guest(who);
        let role = match who {
            Who::Tv => Role::Tv,
            Who::Watcher(_) => Role::Watcher,
            Who::Guest(_) if guest.is_some_and(|guest| guest.seat.is_some()) => Role::Player,
            Who::Guest(_) => Role::Audience,
        };
        let (code, seat) = (self.code.to_string(), guest.and_then(|guest| guest.seat));
        let (name, seq) = guest.map(|guest| (Some(guest.name.as_str().to_owned()), guest.last_seq)).unwrap_or_default();
        self.effects.extend(self.roster.place_mut(who).send_welcome(|token| {
            ServerMessage::Welcome(Welcome { code, role, seat, name, token, seq, was_away, player_key }).encode().into()
        }));
    }

    /// Sends each connection whatever differs from what it was last sent.
    pub(super) fn publish(&mut self) {
        if self.unsettled {
            self.publish_room();
        }
        let acks = PerSeat::from_fn(|seat| self.roster.owner(seat).map_or(Seq::default(), |owner| owner.last_seq));
        let view = |viewer| -> Text {
            let (acks, cheers) =
                if viewer == Viewer::Tv { (Some(acks), self.cheers.shown()) } else { (None, Vec::new()) };
            let view = self.contest.as_ref().map_or_else(|| self.game.view(viewer), |contest| contest.view(viewer));
            let view = View { state: self.state.to_owned(), epoch: self.epoch, acks, cheers, view };
            ServerMessage::View(view).encode().into()
        };
        let mut tv_view = None;
        for screen in self.roster.screens_mut().filter(|screen| screen.link().is_some()) {
            self.effects.extend(screen.send_view(tv_view.get_or_insert_with(|| view(Viewer::Tv))));
        }
        // Anything but a tick or an input may have brought a new connection, or a new state.
        let mut has_news = |seat| self.frames.has_news(&*self.game, seat) || self.unsettled || self.contest.is_some();
        let mut audience_view = None;
        for guest in self.roster.guests.iter_mut().filter(|guest| guest.place.link().is_some()) {
            let text = match guest.seat {
                Some(seat) => &has_news(Some(seat)).then(|| view(Viewer::Player(seat))),
                None => audience_view.get_or_insert_with(|| has_news(None).then(|| view(Viewer::Audience))),
            };
            self.effects.extend(text.as_ref().and_then(|text| guest.place.send_view(text)));
        }
    }

    fn publish_room(&mut self) {
        let guests = self.roster.guest_infos();
        let (public, lead) = (self.info(&guests), self.roster.lead().map(|lead| lead.id));
        let (mut roll, knocks) = (guests.clone(), self.porch.knocks());
        let shut_out: Vec<_> = self.porch.turned_away().chain(self.roster.undoable_kicks()).collect();
        let spare_screens = self.roster.spare_screens();
        roll.sort_by_key(|guest| (guest.seat.is_none(), guest.seat));
        let encode = |info| -> Text { ServerMessage::Room(info).encode().into() };
        for (guest, you) in self.roster.guests.iter_mut().zip(guests).filter(|(guest, _)| guest.place.link().is_some())
        {
            let mut info = RoomInfo { you: Some(you), ..public.clone() };
            if Some(guest.id) == lead {
                info.screens.clone_from(&spare_screens);
                if self.door.trusts_lead() {
                    (info.guests, info.knocks, info.shut_out) = (roll.clone(), knocks.clone(), shut_out.clone());
                }
            }
            self.effects.extend(guest.place.send_room(&encode(info)));
        }
        // Picks change often, and would send the whole room to every phone each time.
        let mut on_screen = public;
        for info in &mut on_screen.seats {
            let backers = roll.iter().filter(|guest| guest.backed == Some(info.seat)).count() as u32;
            info.backers = (backers > 0).then_some(backers);
        }
        for watcher in &mut self.roster.watchers {
            let screens = Vec::from_iter((watcher.was_tv || spare_screens.contains(&watcher.id)).then_some(watcher.id));
            self.effects.extend(watcher.place.send_room(&encode(RoomInfo { screens, ..on_screen.clone() })));
        }
        self.effects.extend(self.roster.tv.send_room(&encode(RoomInfo {
            guests: roll,
            knocks,
            shut_out,
            ..on_screen
        })));
    }

    /// What everyone is told.
    fn info(&self, guests: &[GuestInfo]) -> RoomInfo {
        let mut standings = if guests.iter().any(|guest| guest.points > 0) { guests.to_vec() } else { Vec::new() };
        standings.sort_by_key(|guest| guest.rank);
        standings.truncate(MOST_STANDINGS);
        standings.iter_mut().for_each(|guest| guest.backed = None);
        let board = self.contest.as_ref().map(|contest| contest.terms().board.board).or(self.choice);
        let games = [ISLAND.id().to_owned()].into_iter().chain(Board::all().map(|board| board.to_string()));
        RoomInfo {
            seats: Seat::ALL.into_iter().filter_map(|seat| self.seat_info(seat)).collect(),
            audience: self.roster.audience().filter(|guest| guest.place.is_connected()).count() as u32,
            paused: self.hold.is_on(),
            pause: self.hold.shown(),
            lead: self.roster.lead().and_then(|lead| lead.seat),
            tv_away: self.roster.tv.is_away() && !self.is_solo(),
            game: board.map_or(ISLAND.id().to_owned(), |board| board.to_string()),
            games: games.filter(|_| self.phase() == Phase::Gathering).collect(),
            door: self.door,
            contenders: self.contenders(),
            standings,
            records: self.roster.records(),
            ..RoomInfo::default()
        }
    }

    fn seat_info(&self, seat: Seat) -> Option<SeatInfo> {
        if let Some(owner) = self.roster.owner(seat) {
            let (name, away) = (owner.name.as_str().to_owned(), owner.place.is_away());
            let bot = away && self.contest.is_none();
            return Some(SeatInfo { seat, name, bot, connected: owner.place.is_connected(), away, backers: None });
        }
        if let Some(contest) = &self.contest {
            // No bot plays in a contest, but a finished run keeps its name.
            let name = self.departed[seat].clone().filter(|_| contest.runs[seat].is_some())?;
            return Some(SeatInfo { seat, name, bot: false, connected: false, away: true, backers: None });
        }
        let name = self.departed[seat].as_deref().unwrap_or(BOT_NAMES[seat]);
        let mut players = self.roster.guests.iter().filter(|guest| guest.seat.is_some());
        let is_taken = players.any(|player| player.name.as_str().eq_ignore_ascii_case(name));
        let name = if is_taken { format!("{name} Bot") } else { name.to_owned() };
        (self.game.phase() != Phase::Gathering).then_some(SeatInfo {
            seat,
            name,
            bot: true,
            connected: false,
            away: false,
            backers: None,
        })
    }
}
