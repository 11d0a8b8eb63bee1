//! One phone, played by a bot.

use std::{collections::VecDeque, time::Duration};

use blob_games::{
    Dice,
    flow::{Job, SeatBot, TvView},
    kit::Skill,
};
use blob_protocol::{
    ClientMessage, Epoch, Input, Seat, Seq, View,
    screen::{Control, Controller},
};
use tokio::time::Instant;

pub struct Player {
    pub seat: Seat,
    bot: SeatBot,
    /// What its phone shows, and in which epoch.
    job: Option<(Epoch, Job, Vec<Control>)>,
    seq: Seq,
    /// Inputs that the TV has yet to show, oldest first, each with whether it is a position.
    unshown: VecDeque<(Seq, bool, Instant)>,
}

impl Player {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            bot: SeatBot::new(seat, Dice::new(rand::random())),
            job: None,
            seq: Seq::default(),
            unshown: VecDeque::new(),
        }
    }

    pub fn look(&mut self, view: &View) -> serde_json::Result<()> {
        self.job = Some((view.epoch, Job::read(&view.view)?, view.view.decode::<Controller>()?.controls));
        Ok(())
    }

    /// Plays one tick, unless its phone and the TV are in different epochs just now.
    pub fn play(&mut self, epoch: Epoch, tv: &TvView) -> Option<ClientMessage> {
        let (_, job, controls) = self.job.as_ref().filter(|(own, ..)| *own == epoch)?;
        let input = self.bot.play(Skill::Normal.knack(), tv, job)?.to_action(controls)?;
        self.seq.0 += 1;
        self.unshown.push_back((self.seq, input.is_position(), Instant::now()));
        Some(ClientMessage::Input(Input { seq: self.seq, epoch, input }))
    }

    /// The delay of each input that the TV shows for the first time by showing `ack`.
    pub fn take_shown(&mut self, ack: Seq) -> impl Iterator<Item = (bool, Duration)> {
        let shown = self.unshown.partition_point(|(seq, ..)| *seq <= ack);
        self.unshown.drain(..shown).map(|(_, is_position, sent_at)| (is_position, sent_at.elapsed()))
    }

    /// The server drops what was meant for an epoch that is over.
    pub fn forget_unshown(&mut self) {
        self.unshown.clear();
    }
}
