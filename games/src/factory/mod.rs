//! The mission factory: the list of every mission, and the way to make one from its id.
//!
//! The flow sees a mission only as an [`AnyMission`], so it never names one.

mod any;
mod erased;
mod mission_type;

pub use self::{
    any::{AnyBot, AnyJob, AnyMission, AnyView},
    mission_type::MissionType,
};
use crate::missions;

/// One line a mission.
pub const MISSIONS: &[MissionType] = &[
    MissionType::of::<missions::race::Race>(),
    MissionType::of::<missions::locks::Locks>(),
    MissionType::of::<missions::hunt::Hunt>(),
    #[cfg(feature = "examples")]
    MissionType::of::<missions::pearls::Pearls>(),
    #[cfg(feature = "examples")]
    MissionType::of::<missions::sampler::Sampler>(),
];

/// The mission with this id.
pub fn find(id: &str) -> Option<MissionType> {
    MISSIONS.iter().find(|mission| mission.about().id == id).copied()
}

/// Every mission's words in `language`, and then their sprites, as the one file that pages fetch.
pub fn assets(language: &str) -> String {
    let assets = || MISSIONS.iter().map(|mission| mission.about().assets);
    let words = assets().flat_map(|assets| assets.words).filter(|(own, _)| *own == language).map(|(_, words)| words);
    // The first line tells a page that the file has come.
    let head = format!("missions = {}\n", MISSIONS.len());
    Vec::from_iter([&*head].into_iter().chain(words).chain(assets().map(|assets| assets.sprites))).join("\n")
}
