//! Numbers a phone's inputs, and keeps the recent ones in case the socket that took them was already dead.

use blob_client_kit::Millis;
use blob_games::island::Input;
use blob_protocol::{ClientMessage, Epoch, Payload, Seq};

/// By this age a bot has had the seat, and a tap that was aimed at an old screen could only do harm.
const SHELF_LIFE: Millis = 5000.0;

#[derive(Default)]
pub struct Uplink {
    seq: Seq,
    recent: Vec<Sent>,
    /// The tilt or the hold that the server is taken to have from this phone.
    stance: Option<Input>,
}

struct Sent {
    at: Millis,
    seq: Seq,
    epoch: Epoch,
    input: Input,
}

impl Sent {
    fn message(&self) -> ClientMessage {
        ClientMessage::Input(blob_protocol::Input {
            seq: self.seq,
            epoch: self.epoch,
            input: Payload::encode(&self.input),
        })
    }
}

impl Uplink {
    /// The message for `input`.
    pub fn report(&mut self, now: Millis, epoch: Epoch, input: Input) -> ClientMessage {
        let is_tilt = |input: &Input| matches!(input, Input::Tilt { .. });
        self.recent.retain(|sent| now - sent.at < SHELF_LIFE);
        // A tilt outdates the one before it, unless a tap came between and depends on that one.
        self.recent.pop_if(|last| is_tilt(&last.input) && is_tilt(&input));
        self.seq.0 += 1;
        let sent = Sent { at: now, seq: self.seq, epoch, input };
        let message = sent.message();
        self.recent.push(sent);
        message
    }

    /// The message for a tilt or a hold, unless the server has that one already.
    pub fn keep_up(&mut self, now: Millis, epoch: Epoch, stance: Input) -> Option<ClientMessage> {
        (self.stance.replace(stance) != Some(stance)).then(|| self.report(now, epoch, stance))
    }

    /// Call when the game may have moved what this phone steers, so that the next stance is sent even if it is the same.
    pub fn forget_stance(&mut self) {
        self.stance = None;
    }

    /// Takes a welcome's `seq` and `was_away`, and returns what must be sent again.
    pub fn welcomed(&mut self, now: Millis, taken: Seq, was_away: bool) -> Vec<ClientMessage> {
        self.forget_stance();
        self.seq = self.seq.max(taken);
        self.recent.retain(|sent| !was_away && sent.seq > taken && now - sent.at < SHELF_LIFE);
        self.recent.iter().map(Sent::message).collect()
    }
}

#[cfg(test)]
mod tests {
    use blob_games::island::Point;

    use super::*;

    const EPOCH: Epoch = Epoch(5);

    fn seq(message: &ClientMessage) -> u64 {
        let ClientMessage::Input(input) = message else { unreachable!() };
        input.seq.0
    }

    #[test]
    fn after_a_reconnect_only_fresh_inputs_that_the_server_missed_go_again() {
        let mut uplink = Uplink::default();
        for now in [0.0, 100.0, 2000.0, 3000.0] {
            uplink.report(now, EPOCH, Input::Tap);
        }
        assert_eq!(uplink.welcomed(4000.0, Seq(1), false).iter().map(seq).collect::<Vec<_>>(), [2, 3, 4]);
        assert_eq!(uplink.welcomed(7500.0, Seq(1), false).iter().map(seq).collect::<Vec<_>>(), [4]);
        assert_eq!(uplink.welcomed(7500.0, Seq(1), true), [], "a bot has played those seconds");
    }

    #[test]
    fn a_reloaded_page_numbers_on_from_the_welcome() {
        let mut uplink = Uplink::default();
        uplink.welcomed(0.0, Seq(41), false);
        assert_eq!(seq(&uplink.report(0.0, EPOCH, Input::Tap)), 42);
    }

    #[test]
    fn a_resent_tap_keeps_the_tilt_that_it_was_aimed_with() {
        let mut uplink = Uplink::default();
        let sent = [Some(1), Some(2), None, Some(3), Some(4)].map(|x| match x {
            Some(x) => uplink.keep_up(0.0, EPOCH, Input::steer(Point(x, 0))).unwrap(),
            None => uplink.report(0.0, EPOCH, Input::Tap),
        });
        assert_eq!(uplink.welcomed(0.0, Seq(0), false), [1, 2, 4].map(|index| sent[index].clone()));
    }

    #[test]
    fn a_still_phone_sends_nothing() {
        let mut uplink = Uplink::default();
        assert!(uplink.keep_up(0.0, EPOCH, Input::steer(Point(7, 7))).is_some());
        assert!(uplink.keep_up(33.0, EPOCH, Input::steer(Point(7, 7))).is_none());
        uplink.forget_stance();
        assert!(uplink.keep_up(66.0, EPOCH, Input::steer(Point(7, 7))).is_some());
    }
}
