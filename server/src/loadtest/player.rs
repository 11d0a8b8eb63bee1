//! One phone, played by a bot.

use std::{collections::VecDeque, time::Duration};

use blob_games::{
    Dice, Game, Haste,
    island::{
        Island, Job, PhoneView, TvView,
        bots::{Bot, Skill},
    },
};
use blob_protocol::{ClientMessage, Epoch, Input, Payload, Seat, Seq, View};
use tokio::time::Instant;

pub struct Player {
    pub seat: Seat,
    bot: Bot,
    /// What its phone shows, and in which epoch.
    job: Option<(Epoch, Job)>,
    seq: Seq,
    /// Inputs that the TV has yet to show, oldest first.
    unshown: VecDeque<(Seq, Haste, Instant)>,
}

impl Player {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            bot: Bot::new(seat, Dice::new(rand::random())),
            job: None,
            seq: Seq::default(),
            unshown: VecDeque::new(),
        }
    }

    pub fn look(&mut self, view: &View) -> serde_json::Result<()> {
        self.job = Some((view.epoch, view.view.decode::<PhoneView>()?.job));
        Ok(())
    }

    /// Plays one tick, unless its phone and the TV are in different epochs just now.
    pub fn play(&mut self, epoch: Epoch, tv: &TvView) -> Option<ClientMessage> {
        let (_, job) = self.job.as_ref().filter(|(own, _)| *own == epoch)?;
        let input = Payload::encode(&self.bot.play(Skill::Normal.knack(), tv, job)?);
        self.seq.0 += 1;
        self.unshown.push_back((self.seq, Island::haste(&input), Instant::now()));
        Some(ClientMessage::Input(Input { seq: self.seq, epoch, input }))
    }

    /// The delay of each input that the TV shows for the first time by showing `ack`.
    pub fn take_shown(&mut self, ack: Seq) -> impl Iterator<Item = (Haste, Duration)> {
        let shown = self.unshown.partition_point(|(seq, ..)| *seq <= ack);
        self.unshown.drain(..shown).map(|(_, haste, sent_at)| (haste, sent_at.elapsed()))
    }

    /// The server drops what was meant for an epoch that is over.
    pub fn forget_unshown(&mut self) {
        self.unshown.clear();
    }
}
