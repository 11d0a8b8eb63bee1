//! A bot that strolls to its shrines as a crab would, and goes after a dancer who is too often near a ringing bell.

use serde::{Deserialize, Serialize};

use super::{
    ARMS_LENGTH, Masks,
    dancer::Stroll,
    floor::from_shrine,
    view::{Guess, Phase, STEER, UNMASK},
};
use crate::kit::{Bot, Dice, Input, Sight, Ticks, Vector};

/// Each bell shares this much suspicion among those who are this near, where 100 is the edge of the ring.
const SUSPICION: u32 = 100;
const NEAR_A_BELL: i32 = 190;
/// How much suspicion makes it sure, for each three shrines. Where there are more, bells ring all the time.
const SURE: u32 = 110;
/// It goes after a suspect who is this near.
const CHASING: i32 = 900;
/// How often in a hundred it halts or strays, besides its slips.
const DAWDLING: u32 = 6;

/// What it has noticed, and how it is walking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MasksBot {
    stroll: Stroll,
    /// Of each dancer.
    suspicion: Vec<u32>,
    /// The bells that it has heard.
    bells: Vec<u32>,
    /// Its dancer and its shrine, when it last looked at its phone.
    errand: Option<(u8, u8)>,
    /// The shrine whose bell it expects to ring for its own visit.
    visited: Option<u8>,
    /// Until it presses, while its suspect stays in reach.
    resolve: Ticks,
}

impl MasksBot {
    fn listen(&mut self, Sight { view, knack, .. }: &Sight<Masks>, own: u8, dice: &mut Dice) {
        for (shrine, &at) in (0..).zip(view.shrines()) {
            let rung = view.bells[usize::from(shrine)];
            let is_news = std::mem::replace(&mut self.bells[usize::from(shrine)], rung) < rung;
            if !is_news || self.visited.take_if(|own| *own == shrine).is_some() || dice.chance(2 * knack.slips) {
                continue;
            }
            let is_near =
                |&index: &usize| index != usize::from(own) && from_shrine(view.dancers[index], at) <= NEAR_A_BELL;
            let near = Vec::from_iter((0..view.dancers.len()).filter(is_near));
            near.iter().for_each(|&index| self.suspicion[index] += SUSPICION / near.len() as u32);
        }
        for dancer in view.bare.iter().map(|bare| bare.dancer).chain([own]) {
            self.suspicion[usize::from(dancer)] = 0;
        }
    }
}

impl Bot<Masks> for MasksBot {
    fn new(Sight { view, knack, .. }: &Sight<Masks>, dice: &mut Dice) -> Self {
        let (stroll, errand, visited) = Default::default();
        let (suspicion, bells) = (vec![0; view.dancers.len()], view.bells.clone());
        Self { stroll, suspicion, bells, errand, visited, resolve: knack.reaction_time(dice) }
    }

    fn play(&mut self, sight: &Sight<Masks>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { view, job, knack, .. } = *sight;
        let (own, at) = (job.phase == Phase::Dancing).then_some(job.own)?;
        let before = self.errand.replace((own, job.goal));
        if before != self.errand {
            // A new number takes longer to find than a new shrine.
            let looks = if before.is_some_and(|(dancer, _)| dancer != own) { 5 } else { 2 };
            self.stroll.pause(Ticks(looks * knack.reaction_time(dice).0));
            self.visited = before.map(|(_, goal)| goal).filter(|&goal| goal != job.goal);
        }
        self.listen(sight, own, dice);
        let sure = SURE * view.bells.len() as u32 / 3;
        let is_suspect = |&it: &usize| self.suspicion[it] >= sure && view.dancers[it].is_within(CHASING, at);
        let suspect = (0..view.dancers.len()).filter(is_suspect).min_by_key(|&it| view.dancers[it].minus(at).length());
        let suspect = suspect.filter(|_| matches!(job.guess, Guess::Ready(_)));
        // In a hurry, it may snatch at whoever has stepped between them.
        let is_on_target = |it: usize| job.guess == Guess::Ready(Some(it as u8)) || dice.chance(2 * knack.slips);
        if suspect.filter(|&it| view.dancers[it].is_within(ARMS_LENGTH, at)).is_some_and(is_on_target)
            && self.resolve.count_down()
        {
            self.resolve = knack.reaction_time(dice);
            return Some(Input::Press(UNMASK));
        }
        let (goal, dawdling) = suspect.map_or((job.shrine, DAWDLING + knack.slips), |it| (view.dancers[it], 0));
        Some(Input::steer(STEER, self.stroll.towards(at, goal, dawdling, dice)))
    }
}
