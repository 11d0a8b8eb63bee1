//! What a phone flashes at its player, who is looking at the TV.

use blob_client_kit::Millis;
use blob_games::island::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The guider pressed "Now!".
    Call,
    Stumble,
    Opened,
    Jammed,
    Hit,
    Hurt,
}

impl Feedback {
    /// What happened between two views of the same job.
    pub fn between(old: &Job, new: &Job) -> Option<Self> {
        let locks = |(was_open, had): (u8, u8), (open, lives): (u8, u8)| {
            (open > was_open).then_some(Self::Opened).or((lives < had).then_some(Self::Jammed))
        };
        match (old, new) {
            (Job::Solve(old), Job::Solve(new)) => locks((old.opened, old.lives), (new.opened, new.lives))
                .or((new.calls > old.calls).then_some(Self::Call)),
            (Job::Guide(old), Job::Guide(new)) => locks((old.opened, old.lives), (new.opened, new.lives)),
            (Job::Hunt(old), Job::Hunt(new)) if new.opponent_lives < old.opponent_lives => Some(Self::Hit),
            (Job::Hunt(old), Job::Hunt(new)) if new.lives < old.lives => Some(Self::Hurt),
            _ => None,
        }
    }

    /// Its class, and its key in the message file after `flash.`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Call => "call",
            Self::Stumble => "stumble",
            Self::Opened => "opened",
            Self::Jammed => "jammed",
            Self::Hit => "hit",
            Self::Hurt => "hurt",
        }
    }

    /// A call is short enough for a bot's repeated calls to be separate flashes.
    pub fn duration(self) -> Millis {
        if matches!(self, Self::Call | Self::Stumble) { 300.0 } else { 600.0 }
    }

    /// Milliseconds of vibration, on phones that have it.
    pub fn buzz(self) -> u32 {
        match self {
            Self::Stumble => 20,
            Self::Opened | Self::Hit => 40,
            Self::Call => 120,
            Self::Jammed | Self::Hurt => 250,
        }
    }
}
