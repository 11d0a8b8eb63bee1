//! What carries from one game to the next: points, picks and the house records.

use std::{cmp::Reverse, collections::BTreeMap};

use blob_games::{Ticks, Verdict};
use blob_protocol::{ErrorCode, GuestInfo, Record, Refusal, SEATS, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Room, not_now,
    roster::{Guest, Roster, Who},
};
use crate::typed::Name;

/// The one record for which more is better.
const WINS: &str = "wins";
/// The points for each place.
const PRIZES: [u32; SEATS] = [10, 7, 5, 4, 3, 2];

/// The points for backing a winner: two against long odds, otherwise one. So picks never lift anyone above a better
/// place in the same game of Blob Island.
fn payout(contenders: usize) -> u32 {
    if contenders > 4 { 2 } else { 1 }
}

/// What one guest has won this evening.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Purse {
    points: u32,
    /// The part of `points` that came from the present game, or the last.
    gained: u32,
    pub backed: Option<Seat>,
    payout: Option<u32>,
    wins: u32,
    best_times: BTreeMap<String, Ticks>,
    /// Whether the last game paid nothing because a bot played most of it.
    #[serde(default)]
    bot_played: bool,
}

impl Purse {
    pub fn is_empty(&self) -> bool {
        self.points == 0 && self.best_times.is_empty()
    }

    fn earn(&mut self, points: u32) {
        self.points += points;
        self.gained += points;
    }
}

impl Room {
    pub(super) fn contenders(&self) -> Vec<Seat> {
        self.contest.as_ref().map_or_else(|| self.game.contenders(), |contest| contest.contenders())
    }

    pub(super) fn back(&mut self, who: Who, seat: Seat) -> Result<(), Refusal> {
        let (contenders, guest) = (self.contenders(), self.roster.phone(who)?);
        if !contenders.contains(&seat) {
            return Err(not_now("That blob cannot be backed now.").because("backing"));
        }
        if guest.seat.is_some_and(|own| contenders.contains(&own)) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "Only ghosts and the audience can back a winner."));
        }
        guest.purse.backed = Some(seat);
        self.unsettled = true;
        Ok(())
    }
}

impl Roster {
    pub fn begin_game(&mut self) {
        self.kicked.iter_mut().for_each(|guest| guest.seat = None);
        let guests = self.guests.iter_mut().chain(&mut self.kicked).map(|guest| &mut guest.purse);
        for purse in guests.chain(self.leavers.iter_mut().map(|leaver| &mut leaver.purse)) {
            (purse.gained, purse.backed, purse.payout, purse.bot_played) = (0, None, None, false);
        }
    }

    /// In a game that `has_bots`, the only reason for having no place is that one played it.
    pub fn book(&mut self, verdict: &Verdict, has_bots: bool) {
        for Guest { seat, purse, turn, .. } in &mut self.guests {
            match (verdict, *seat) {
                (Verdict::Round { winners, contenders }, _) => {
                    let was_right = purse.backed.take().map(|backed| winners.contains(&backed));
                    purse.payout = was_right.map(|was_right| if was_right { payout(*contenders) } else { 0 });
                    purse.earn(purse.payout.unwrap_or(0));
                }
                (Verdict::Game { places, feats }, Some(seat)) => {
                    turn.note_game(places[seat]);
                    purse.earn(places[seat].map_or(0, |place| PRIZES[usize::from(place) - 1]));
                    purse.bot_played = has_bots && places[seat].is_none();
                    purse.wins += u32::from(places[seat] == Some(1));
                    for feat in feats.iter().filter(|feat| feat.seat == seat) {
                        let best = purse.best_times.entry(feat.kind.to_owned()).or_insert(feat.time);
                        *best = feat.time.min(*best);
                    }
                }
                (Verdict::Game { .. }, None) => {}
            }
        }
    }

    /// What may be told of each of `guests`, in the same order.
    pub fn guest_infos(&self) -> Vec<GuestInfo> {
        let line = self.line();
        let info = |(index, guest): (usize, &Guest)| GuestInfo {
            id: guest.id,
            name: guest.name.as_str().to_owned(),
            seat: guest.seat,
            connected: guest.place.is_connected(),
            points: guest.purse.points,
            gained: guest.purse.gained,
            rank: 1 + self.guests.iter().filter(|other| other.purse.points > guest.purse.points).count() as u32,
            backed: guest.purse.backed,
            payout: guest.purse.payout,
            turn: line.iter().zip(1..).find_map(|(&waiting, turn)| (waiting == index).then_some(turn)),
            sitting_out: guest.turn.sitting_out,
            bot_played: guest.purse.bot_played,
        };
        self.guests.iter().enumerate().map(info).collect()
    }

    /// A record that several share has an entry for each.
    pub fn records(&self) -> Vec<Record> {
        let leavers = self.leavers.iter().flat_map(|leaver| bests(&leaver.name, &leaver.purse));
        let guests = self.guests.iter().flat_map(|guest| bests(&guest.name, &guest.purse));
        let mut all: Vec<Record> = self.old_records.iter().cloned().chain(leavers).chain(guests).collect();
        let merit = |record: &Record| if record.kind == WINS { u32::MAX - record.value } else { record.value };
        all.sort_by_key(|record| (Reverse(record.kind.clone()), merit(record)));
        let kinds = all.chunk_by(|a, b| a.kind == b.kind);
        kinds
            .flat_map(|kind| kind.iter().take_while(|record| record.value == kind[0].value).take(SEATS))
            .cloned()
            .collect()
    }

    /// Their house records stay.
    pub fn forget_earliest_leaver(&mut self) {
        let (held, leaver) = (self.records(), self.leavers.remove(0));
        self.old_records.extend(bests(&leaver.name, &leaver.purse));
        self.old_records.retain(|record| held.contains(record));
    }
}

fn bests(name: &Name, purse: &Purse) -> Vec<Record> {
    let record = |kind: &str, value| Record { kind: kind.into(), name: name.as_str().into(), value };
    let wins = (purse.wins > 0).then(|| record(WINS, purse.wins));
    purse.best_times.iter().map(|(kind, time)| record(kind, time.0)).chain(wins).collect()
}
