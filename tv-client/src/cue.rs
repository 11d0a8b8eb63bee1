//! What has just happened, worked out from the counters in two views. Each cue gets a sound and something to see.

use blob_client_kit::Millis;
use blob_games::island::{Field, Point, Stage, TvView};
use blob_protocol::{Emote, RoomInfo, Seat, SeatInfo};

/// How long a cue is remembered.
const MEMORY: Millis = 2500.0;
/// A mission's clock ticks aloud from here down.
pub const LAST_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Joined(Seat),
    Hop(Seat),
    Ready(Seat),
    Count,
    Go,
    Step(Seat),
    Stumble(Seat),
    Aboard(Seat),
    /// Of the pair at this index.
    Unlocked(usize),
    Jammed(usize),
    /// By the hunter at this index, with the beam at this place.
    Hit(usize, Point),
    Miss(usize, Point),
    /// By this ghost.
    Prank(Seat),
    Backed,
    Cheer(Emote),
    Knock,
    Finish,
    /// A new part of the ending.
    Curtain,
    Victory,
}

pub fn between_rooms(old: &RoomInfo, new: &RoomInfo) -> Vec<Cue> {
    let is_new = |info: &SeatInfo| old.seat(info.seat).is_none_or(|before| before.name != info.name);
    let backers = |room: &RoomInfo| room.seats.iter().filter_map(|info| info.backers).sum::<u32>();
    let joined = new.seats.iter().filter(|info| !info.bot && is_new(info)).map(|info| Cue::Joined(info.seat));
    let knocked = new.knocks.iter().any(|knock| !old.knocks.contains(knock));
    joined.chain((backers(new) > backers(old)).then_some(Cue::Backed)).chain(knocked.then_some(Cue::Knock)).collect()
}

/// A counter that has gone down is a fresh start, and no cue.
pub fn between(old: &TvView, new: &TvView) -> Vec<Cue> {
    let mut cues = Vec::new();
    let mut cue_if = |happened: bool, cue| cues.extend(happened.then_some(cue));
    match (&old.stage, &new.stage) {
        (Stage::Briefing { ready: before, .. }, Stage::Briefing { ready, .. }) => {
            ready.iter().for_each(|seat| cue_if(!before.contains(seat), Cue::Ready(*seat)));
        }
        (Stage::Countdown { .. }, Stage::Playing { .. }) => cue_if(true, Cue::Go),
        (before, now @ (Stage::Countdown { .. } | Stage::Playing { seconds_left: ..=LAST_SECONDS, .. })) => {
            cue_if(before != now, Cue::Count);
        }
        (Stage::Playing { .. }, Stage::Recap { .. }) => cue_if(true, Cue::Finish),
        (Stage::Recap { .. }, Stage::Finale { .. }) => cue_if(true, Cue::Victory),
        (Stage::Finale { show: before, .. }, Stage::Finale { show, .. }) => cue_if(before != show, Cue::Curtain),
        _ => {}
    }
    pranksters(&new.field)
        .for_each(|ghost| cue_if(pranksters(&old.field).all(|before| before != ghost), Cue::Prank(ghost)));
    match (&old.field, &new.field) {
        (Field::Beach { walkers: before }, Field::Beach { walkers }) => {
            walkers.iter().for_each(|(seat, walker)| cue_if(walker.hops > before[seat].hops, Cue::Hop(seat)));
        }
        (Field::Race(before), Field::Race(race)) => {
            for seat in Seat::ALL {
                cue_if(race.steps[seat] > before.steps[seat], Cue::Step(seat));
                cue_if(race.stumbles[seat] > before.stumbles[seat], Cue::Stumble(seat));
                cue_if(race.aboard.contains(&seat) && !before.aboard.contains(&seat), Cue::Aboard(seat));
            }
        }
        (Field::Locks(before), Field::Locks(locks)) => {
            for (index, (before, pair)) in before.pairs.iter().zip(&locks.pairs).enumerate() {
                cue_if(pair.opened > before.opened, Cue::Unlocked(index));
                cue_if(pair.lives < before.lives, Cue::Jammed(index));
            }
        }
        (Field::Hunt(before), Field::Hunt(hunt)) => {
            for (index, hunter) in hunt.hunters.iter().enumerate() {
                let rival = 1 - index;
                cue_if(hunt.hunters[rival].lives < before.hunters[rival].lives, Cue::Hit(index, hunter.beam));
                cue_if(hunter.misses > before.hunters[index].misses, Cue::Miss(index, hunter.beam));
            }
        }
        _ => {}
    }
    cues
}

/// The ghosts whose pranks are being played.
pub fn pranksters(field: &Field) -> impl Iterator<Item = Seat> {
    let pranks = match field {
        Field::Locks(locks) => locks.pairs.each_ref().map(|pair| pair.gust),
        Field::Hunt(hunt) => hunt.hunters.each_ref().map(|hunter| Some(hunter.firefly?.prank)),
        Field::Beach { .. } | Field::Race(_) | Field::Podium => [None; 2],
    };
    pranks.into_iter().flatten().map(|prank| prank.by)
}

/// The cues of the last moments, oldest first.
#[derive(Default)]
pub struct Cues(Vec<(Millis, Cue)>);

impl Cues {
    pub fn add(&mut self, now: Millis, cue: Cue) {
        self.0.retain(|(at, _)| now - at < MEMORY);
        self.0.push((now, cue));
    }

    /// Each cue with its age in seconds.
    pub fn recent(&self, now: Millis) -> impl DoubleEndedIterator<Item = (Cue, f32)> {
        self.0.iter().filter(move |(at, _)| now - at < MEMORY).map(move |&(at, cue)| (cue, (now - at) as f32 / 1000.0))
    }

    /// How far, from 0 to 1, the latest `cue` is into an effect that lasts `seconds`. `None` once that is over.
    pub fn progress(&self, now: Millis, cue: Cue, seconds: f32) -> Option<f32> {
        self.recent(now).rfind(|&(own, _)| own == cue).map(|(_, age)| age / seconds).filter(|&part| part < 1.0)
    }
}
