//! What a host can set for a tour.

use std::{collections::BTreeMap, ops::RangeInclusive};

use blob_protocol::{ErrorCode, Payload, Refusal, Setting, Value, json};
use serde::{Deserialize, Serialize};

use super::company::SEATS;
use crate::factory::{MISSIONS, MissionType};

const DAYS: RangeInclusive<u8> = 1..=10;
/// A day with its briefings, results and campfire, by the simulation in `docs/tuning.md`.
const DAY_SECONDS: u32 = 220;
const CREWS: RangeInclusive<u8> = 2..=4;
/// Far more than the longest tour plays.
const MOST_LISTED: usize = 100;
/// What the button for bots goes through.
const BOT_STEPS: [u8; 8] = [0, 1, 2, 3, 5, 7, 11, 15];
/// A mission's switch is this and its id.
const SWITCH: &str = "play_";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TourSettings {
    pub days: u8,
    /// `None` is all of them, and so takes in those of a later version.
    missions: Option<Vec<MissionType>>,
    pub order: Order,
    pub calm: bool,
    /// 0 for none.
    pub crews: u8,
    pub extra_bots: u8,
}

/// How the next mission is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Whoever is last picks it.
    Picked,
    /// The `missions` run in their order, over and over.
    Listed,
}

/// A change to a tour's settings. A missing field stays as it is. `play_ID`, true or false, switches one mission.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TourSettings"))]
pub struct Change {
    /// From 1 to 10.
    days: Option<i64>,
    /// The ids of the missions that may be played.
    missions: Option<Vec<String>>,
    /// How the next of them is chosen.
    order: Option<Order>,
    /// Whether to keep to the missions that need no timing from the TV's picture.
    calm: Option<bool>,
    /// From 2 to 4, or 0 for none.
    crews: Option<i64>,
    /// How many bots join the people, as far as there are seats.
    extra_bots: Option<i64>,
}

impl Default for TourSettings {
    fn default() -> Self {
        Self { days: 3, missions: None, order: Order::Picked, calm: false, crews: 0, extra_bots: 0 }
    }
}

impl TourSettings {
    pub fn minutes(&self) -> u32 {
        (u32::from(self.days) * DAY_SECONDS).div_ceil(60)
    }

    /// The missions that the host has left in, whatever the size of the party.
    pub fn list(&self) -> Vec<MissionType> {
        self.switched_on().iter().copied().filter(|mission| mission.about().is_calm || !self.calm).collect()
    }

    fn switched_on(&self) -> &[MissionType] {
        self.missions.as_deref().unwrap_or(MISSIONS)
    }

    pub fn changes_missions_of(&self, old: &Self) -> bool {
        self.list() != old.list() || self.missions != old.missions || self.extra_bots != old.extra_bots
    }

    pub fn check_fit(&self, party: usize) -> Result<(), Refusal> {
        let why = format!("None of those missions can be played by {party}. Add another, or change the party.");
        let fits = self.list().iter().any(|mission| mission.about().players.contains(&party));
        if fits { Ok(()) } else { Err(refuse("no_fit", why).about(party)) }
    }

    /// These with a host's `settings` applied, or why they cannot be.
    pub fn changed(&self, settings: &Payload) -> Result<Self, Refusal> {
        let change: Change = settings.read("settings")?;
        let number = |name: &str, value: Option<i64>, old: u8, is_good: &dyn Fn(u8) -> bool, wanted: &str| {
            let new = value.map_or(Some(old), |value| u8::try_from(value).ok().filter(|&value| is_good(value)));
            new.ok_or_else(|| refuse("range", format!("`{name}` is {wanted}.")))
        };
        let changed = Self {
            days: number("days", change.days, self.days, &|days| DAYS.contains(&days), "from 1 to 10")?,
            crews: number(
                "crews",
                change.crews,
                self.crews,
                &|it| it == 0 || CREWS.contains(&it),
                "from 2 to 4, or 0",
            )?,
            extra_bots: number(
                "extra_bots",
                change.extra_bots,
                self.extra_bots,
                &|it| usize::from(it) < SEATS,
                "from 0 to 15",
            )?,
            missions: self.changed_missions(change.missions, settings)?,
            order: change.order.unwrap_or(self.order),
            calm: change.calm.unwrap_or(self.calm),
        };
        match (changed.switched_on(), changed.list().len()) {
            ([], _) => Err(refuse("no_missions", "A tour needs at least one mission.".into())),
            (_, 0) => Err(refuse("no_calm", "None of those missions is calm.".into())),
            _ => Ok(changed),
        }
    }

    fn changed_missions(
        &self,
        ids: Option<Vec<String>>,
        settings: &Payload,
    ) -> Result<Option<Vec<MissionType>>, Refusal> {
        let mut missions = match ids {
            Some(ids) if ids.len() > MOST_LISTED => {
                return Err(refuse("range", format!("`missions` lists at most {MOST_LISTED}.")));
            }
            Some(ids) => ids.iter().map(|id| find(id)).collect::<Result<_, _>>()?,
            None => self.switched_on().to_vec(),
        };
        let fields: BTreeMap<String, Payload> = settings.read("settings")?;
        for (id, is_on) in fields.iter().filter_map(|(name, is_on)| Some((name.strip_prefix(SWITCH)?, is_on))) {
            let mission = find(id)?;
            match is_on.read(&format!("{SWITCH}{id}"))? {
                true if !missions.contains(&mission) => missions.push(mission),
                true => {}
                false => missions.retain(|other| *other != mission),
            }
        }
        Ok(Some(missions).filter(|missions| missions != MISSIONS))
    }

    /// What would make new settings into these.
    pub fn as_change(&self) -> Change {
        Change {
            days: Some(self.days.into()),
            missions: self.missions.as_ref().map(|list| list.iter().map(|mission| mission.id().into()).collect()),
            order: Some(self.order),
            calm: Some(self.calm),
            crews: Some(self.crews.into()),
            extra_bots: Some(self.extra_bots.into()),
        }
    }

    pub fn buttons(&self) -> Vec<Setting> {
        let number = |next: u8| Value::Number(next.into());
        let (crews, next_crews) = match self.crews {
            0 => ("host.crews.none", *CREWS.start()),
            crews => ("host.crews", if crews < *CREWS.end() { crews + 1 } else { 0 }),
        };
        let next_bots = BOT_STEPS.into_iter().find(|&step| step > self.extra_bots).unwrap_or(0);
        let (order, next_order) =
            if self.order == Order::Picked { ("host.order.picked", "listed") } else { ("host.order.listed", "picked") };
        let own = [
            Setting::new("days", "host.days", number(self.days % DAYS.end() + 1)).with(self.days).with(self.minutes()),
            Setting::new("calm", "host.calm", Value::Flag(!self.calm)),
            Setting::new("crews", crews, number(next_crews)).with(self.crews),
            Setting::new("order", order, Value::Text(next_order.into())),
            Setting::new("extra_bots", "host.extra-bots", number(next_bots)).with(self.extra_bots),
        ];
        let switch = |mission: &MissionType| {
            let (id, is_on) = (mission.id(), self.switched_on().contains(mission));
            let switch = Setting::new(format!("{SWITCH}{id}"), format!("{id}.title"), Value::Flag(!is_on));
            Setting { sprite: format!("emblem.{id}").into(), ..switch }
        };
        own.into_iter().chain(MISSIONS.iter().filter(|it| it.about().is_calm || !self.calm).map(switch)).collect()
    }
}

fn find(id: &str) -> Result<MissionType, Refusal> {
    MISSIONS.iter().copied().find(|mission| mission.id() == id).ok_or_else(|| {
        let known = Vec::from_iter(MISSIONS.iter().map(|mission| mission.id())).join(", ");
        refuse("unknown_mission", format!("There is no mission `{}`. There are {known}.", json::excerpt(id)))
    })
}

fn refuse(reason: &str, why: String) -> Refusal {
    Refusal::new(ErrorCode::BadMessage, why).because(reason)
}
