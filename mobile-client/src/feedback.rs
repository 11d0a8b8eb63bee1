//! What a phone flashes and buzzes at its player, who is looking at the TV.

use blob_client_kit::Millis;
use blob_games::island::{Job, PhoneView, Stage, race::Running};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The guider pressed "Now!".
    Call,
    Stumble,
    Opened,
    /// A lock has opened, and this phone has the other role now.
    Swapped,
    Jammed,
    Hit,
    Hurt,
}

impl Feedback {
    /// What happened between two views of one stage.
    pub fn between(old: &Job, new: &Job) -> Option<Self> {
        let locks = |(was_open, had): (u8, u8), (open, lives): (u8, u8)| {
            (open > was_open).then_some(Self::Opened).or((lives < had).then_some(Self::Jammed))
        };
        match (old, new) {
            (Job::Solve(old), Job::Solve(new)) => locks((old.opened, old.lives), (new.opened, new.lives))
                .or((new.calls > old.calls).then_some(Self::Call)),
            (Job::Guide(old), Job::Guide(new)) => locks((old.opened, old.lives), (new.opened, new.lives)),
            (Job::Solve(_), Job::Guide(_)) | (Job::Guide(_), Job::Solve(_)) => Some(Self::Swapped),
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
            Self::Swapped => "swapped",
            Self::Jammed => "jammed",
            Self::Hit => "hit",
            Self::Hurt => "hurt",
        }
    }

    pub fn is_success(self) -> bool {
        matches!(self, Self::Opened | Self::Swapped | Self::Hit)
    }

    /// A call is short enough for a bot's repeated calls to be separate flashes.
    pub fn duration(self) -> Millis {
        match self {
            Self::Call | Self::Stumble => 300.0,
            Self::Swapped => 1000.0,
            _ => 600.0,
        }
    }

    /// Milliseconds of vibration, on phones that have it.
    pub fn buzz(self) -> u32 {
        match self {
            Self::Stumble => 20,
            Self::Opened | Self::Hit => 40,
            Self::Call => 120,
            Self::Swapped | Self::Jammed | Self::Hurt => 250,
        }
    }
}

/// Milliseconds of vibration for what needs no flash: the countdown, "go", the orb, the boat and the end.
pub fn nudge(old: &PhoneView, new: &PhoneView) -> Option<u32> {
    match (&old.stage, &new.stage, &old.job, &new.job) {
        (_, _, Job::Watch | Job::Haunt { .. }, _) => None,
        (Stage::Countdown { .. }, Stage::Playing { .. }, ..) => Some(200),
        (_, Stage::Countdown { .. }, ..) if old.stage != new.stage => Some(30),
        (Stage::Playing { .. }, Stage::Recap { .. }, ..) => Some(400),
        (.., Job::Guide(old), Job::Guide(new)) if new.green && !old.green => Some(80),
        (.., Job::Run(Running { berth: None, .. }), Job::Run(Running { berth: Some(_), .. })) => Some(300),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use blob_games::island::{FastForward, MissionId, locks::Guiding};
    use blob_protocol::Seat;

    use super::*;

    #[test]
    fn the_orb_can_be_felt_as_it_turns_green() {
        let view = |green| PhoneView {
            fast_forward: FastForward::Unavailable,
            stage: Stage::Playing { mission: MissionId::Locks, seconds_left: 9 },
            job: Job::Guide(Guiding { partner: Seat::ALL[0], opened: 0, lives: 5, green }),
            action: None,
        };
        let buzzes =
            [(false, true), (true, true), (true, false)].map(|(old, new)| nudge(&view(old), &view(new)).is_some());
        assert_eq!(buzzes, [true, false, false]);
    }
}
