//! Staying in a room: when to dial, when to give up on a socket, and what to say on a new one.

use blob_protocol::{ClientMessage, ErrorCode, Refusal, Resume, Secret, ServerMessage, VERSION};
use serde::{Deserialize, Serialize};

use crate::Millis;

/// How long a first try may take to be welcomed. After a screen lock, a dial can hang for ever.
const DIAL_PATIENCE: Millis = 3000.0;
/// Each failure adds this much, for networks that are merely slow.
const EXTRA_PATIENCE: Millis = 1000.0;
/// The server pings every two seconds, so a socket that is quiet for this long is dead, however open it looks.
const SILENCE_PATIENCE: Millis = 5000.0;
/// The wait before each new try. The last one repeats.
const BACKOFF: [Millis; 4] = [0.0, 250.0, 1000.0, 2000.0];
/// What took the place may be only a late dial of this page's own, which lets go at once. So look this often whether
/// the place is vacant again.
const SECOND_LOOKS: u8 = 3;
/// How often a `join` that is waiting for a host is sent again.
const KNOCK_EVERY: Millis = 1000.0;
/// A gap shorter than this is not worth telling anyone about.
const BLINK: Millis = 1200.0;

/// What gets a device back into its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    /// The room.
    pub code: String,
    /// The place's secret.
    pub token: Secret,
    /// A phone's name.
    pub name: Option<String>,
}

impl Ticket {
    /// The first message that uses this ticket.
    pub fn resume(&self, only_if_vacant: bool) -> ClientMessage {
        let (code, token) = (self.code.clone(), self.token.clone());
        ClientMessage::Resume(Resume { protocol: VERSION, code, token, only_if_vacant })
    }
}

/// What a [`Link`] wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Open a new socket.
    Dial,
    /// Send this on it.
    Send(String),
    /// Close it, and report nothing more from it.
    HangUp,
}

/// What a [`Link`] has to tell the page.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The page has a place. Comes just before each `welcome`.
    Admitted(Ticket),
    /// Anything else that the room said.
    Message(ServerMessage),
    /// The server turned the page away. Only after `replaced` may it yet be admitted again.
    Ended(Refusal),
}

type Decode = fn(&str) -> Option<ServerMessage>;

/// One page's connection to its room, across any number of sockets.
#[derive(Debug, Default)]
pub struct Link {
    /// Set by a page that plays arcade runs. The others are smaller without the code that reads them.
    pub decode: Option<Decode>,
    /// The first message for the next socket. Without one, the link is idle.
    hello: Option<ClientMessage>,
    state: State,
    failures: usize,
    /// Set while another connection has the place.
    looks_left: Option<u8>,
    lost_since: Millis,
    orders: Vec<Order>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Waiting {
        until: Millis,
    },
    Dialing {
        deadline: Millis,
    },
    /// Connected, and waiting to ask again whether a host has answered.
    Knocking {
        until: Millis,
    },
    InRoom {
        deadline: Millis,
    },
}

impl Link {
    /// Keeps trying `hello` until it is answered. After a welcome, keeps returning to that place.
    pub fn start(&mut self, now: Millis, hello: ClientMessage) {
        self.stop();
        (self.hello, self.failures, self.lost_since) = (Some(hello), 0, now);
        self.dial(now);
    }

    /// Hangs up and stays that way.
    pub fn stop(&mut self) {
        (self.hello, self.state, self.looks_left) = (None, State::Idle, None);
        self.orders.push(Order::HangUp);
    }

    /// Sends `message` if the page is in its room, and otherwise drops it.
    pub fn send(&mut self, message: &ClientMessage) {
        if let State::InRoom { .. } = self.state {
            self.orders.push(Order::Send(message.encode()));
        }
    }

    /// The socket has opened.
    pub fn opened(&mut self) {
        self.orders.extend(self.hello.as_ref().map(|hello| Order::Send(hello.encode())));
    }

    /// The socket has delivered `text`. Pings are answered from here, because a hidden tab's timers barely run.
    pub fn received(&mut self, now: Millis, text: &str) -> Vec<News> {
        let in_room = matches!(self.state, State::InRoom { .. });
        let alive = State::InRoom { deadline: now + SILENCE_PATIENCE };
        if in_room {
            self.state = alive;
        }
        match self.decode.unwrap_or(ServerMessage::decode_tersely)(text) {
            Some(ServerMessage::Ping) => self.send(&ClientMessage::Pong),
            Some(ServerMessage::Welcome(welcome)) => {
                let ticket =
                    Ticket { code: welcome.code.clone(), token: welcome.token.clone(), name: welcome.name.clone() };
                (self.hello, self.state, self.failures) = (Some(ticket.resume(false)), alive, 0);
                self.looks_left = None;
                return vec![News::Admitted(ticket), News::Message(ServerMessage::Welcome(welcome))];
            }
            Some(ServerMessage::Error(refusal)) => match (refusal.code, self.looks_left) {
                (ErrorCode::Replaced, _) => {
                    self.look_again(now, SECOND_LOOKS);
                    return vec![News::Ended(refusal)];
                }
                (ErrorCode::NotNow, Some(looks)) => self.look_again(now, looks - 1),
                (ErrorCode::AwaitingHost, _) => {
                    self.state = State::Knocking { until: now + KNOCK_EVERY };
                    return vec![News::Message(ServerMessage::Error(refusal))];
                }
                (code, _) if !in_room || matches!(code, ErrorCode::RoomClosed | ErrorCode::Kicked) => {
                    self.stop();
                    return vec![News::Ended(refusal)];
                }
                _ => return vec![News::Message(ServerMessage::Error(refusal))],
            },
            Some(message) => return vec![News::Message(message)],
            // A newer server may say things that this page does not know.
            None => {}
        }
        Vec::new()
    }

    /// The socket has closed or failed.
    pub fn closed(&mut self, now: Millis) {
        match self.state {
            State::Idle | State::Waiting { .. } => return,
            State::InRoom { .. } | State::Knocking { .. } => self.lost_since = now,
            State::Dialing { .. } => {}
        }
        self.orders.push(Order::HangUp);
        self.state = State::Waiting { until: now + BACKOFF[self.failures.min(BACKOFF.len() - 1)] };
        self.failures += 1;
        self.poll(now);
    }

    /// The page is visible again or the network has changed, so the old socket cannot be trusted.
    pub fn woke(&mut self, now: Millis) {
        let is_lost = !matches!(self.state, State::InRoom { .. });
        if let Some(hello) = self.hello.take_if(|_| self.looks_left.is_none()) {
            let lost_since = if is_lost { self.lost_since } else { now };
            self.start(now, hello);
            self.lost_since = lost_since;
        }
    }

    /// Time has passed.
    pub fn poll(&mut self, now: Millis) {
        match self.state {
            State::Waiting { until } if now >= until => self.dial(now),
            State::Knocking { until } if now >= until => {
                (self.state, self.lost_since) = (State::Dialing { deadline: now + DIAL_PATIENCE }, now);
                self.opened();
            }
            State::Dialing { deadline } | State::InRoom { deadline } if now >= deadline => self.closed(now),
            _ => {}
        }
    }

    /// Whether the page has been trying to get through for long enough to say so.
    pub fn is_struggling(&self, now: Millis) -> bool {
        matches!(self.state, State::Waiting { .. } | State::Dialing { .. }) && now - self.lost_since >= BLINK
    }

    /// What to do, in order.
    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    fn look_again(&mut self, now: Millis, looks: u8) {
        let hello = self.hello.take();
        self.stop();
        if let (Some(ClientMessage::Resume(resume)), 1..) = (hello, looks) {
            self.hello = Some(ClientMessage::Resume(Resume { only_if_vacant: true, ..resume }));
            (self.state, self.looks_left) = (State::Waiting { until: now + BACKOFF[BACKOFF.len() - 1] }, Some(looks));
        }
    }

    fn dial(&mut self, now: Millis) {
        let patience = DIAL_PATIENCE + EXTRA_PATIENCE * self.failures.min(BACKOFF.len()) as f64;
        self.state = State::Dialing { deadline: now + patience };
        self.orders.push(Order::Dial);
    }
}

#[cfg(test)]
mod tests {
    use blob_protocol::Create;

    use super::{Order::*, *};

    const WELCOME: &str = r#"{"type":"welcome","code":"4821","role":"tv","token":"t","seq":0}"#;
    const RESUME: &str = r#"{"type":"resume","protocol":1,"code":"4821","token":"t"}"#;

    fn dialing() -> Link {
        let mut link = Link::default();
        link.start(0.0, ClientMessage::Create(Create { protocol: 1 }));
        link.opened();
        assert_eq!(link.take_orders(), [HangUp, Dial, Send(r#"{"type":"create","protocol":1}"#.into())]);
        link
    }

    fn in_room() -> Link {
        let mut link = dialing();
        link.received(0.0, WELCOME);
        link
    }

    fn error(code: &str) -> String {
        format!(r#"{{"type":"error","code":"{code}","message":"No."}}"#)
    }

    #[test]
    fn a_closed_socket_is_replaced_at_once_and_resumes_with_the_token() {
        let mut link = in_room();
        link.closed(100.0);
        link.opened();
        assert_eq!(link.take_orders(), [HangUp, Dial, Send(RESUME.into())]);
    }

    #[test]
    fn pings_are_answered_and_a_silent_socket_is_given_up() {
        let mut link = in_room();
        link.received(4000.0, r#"{"type":"ping"}"#);
        link.poll(8999.0);
        assert_eq!(link.take_orders(), [Send(r#"{"type":"pong"}"#.into())]);
        link.poll(9000.0);
        assert_eq!(link.take_orders(), [HangUp, Dial]);
    }

    #[test]
    fn dials_that_hang_are_tried_again_for_ever_and_never_ten_seconds_apart() {
        let (mut link, mut last_dial, mut dials) = (dialing(), 0.0, 0);
        for now in (0..6000).map(|tenth| f64::from(tenth) * 100.0) {
            link.poll(now);
            if link.take_orders().contains(&Dial) {
                (last_dial, dials) = (now, dials + 1);
            }
            assert!(now - last_dial < 10_000.0);
        }
        assert!((60..80).contains(&dials), "{dials}");
    }

    #[test]
    fn waking_gets_a_fresh_socket_without_alarming_anyone() {
        let mut link = in_room();
        link.woke(60_000.0);
        assert_eq!(link.take_orders(), [HangUp, Dial]);
        assert!(!link.is_struggling(61_000.0) && link.is_struggling(61_200.0));
    }

    #[test]
    fn a_refused_hello_or_a_lost_place_ends_the_link() {
        for (mut link, code) in [(dialing(), "bad_token"), (in_room(), "room_closed"), (in_room(), "kicked")] {
            assert!(matches!(link.received(1.0, &error(code))[..], [News::Ended(_)]));
            link.closed(2.0);
            link.woke(3.0);
            link.poll(99_000.0);
            assert_eq!(link.take_orders(), [HangUp]);
        }
    }

    #[test]
    fn a_replaced_page_takes_its_place_back_only_if_it_falls_vacant_soon() {
        let mut link = in_room();
        assert!(matches!(link.received(0.0, &error("replaced"))[..], [News::Ended(_)]));
        for second in 1..60 {
            link.poll(f64::from(second) * 1000.0);
            if link.orders.last() == Some(&Dial) {
                link.opened();
                assert_eq!(link.received(f64::from(second) * 1000.0, &error("not_now")), []);
            }
        }
        let polite = Send(RESUME.replace('}', r#","only_if_vacant":true}"#));
        let said: Vec<_> = link.take_orders().into_iter().filter(|order| matches!(order, Send(_))).collect();
        assert_eq!(said, vec![polite; 3]);
    }

    #[test]
    fn a_hello_that_awaits_a_host_is_sent_again_each_second_on_the_same_socket() {
        let mut link = dialing();
        for second in (0..20).map(|second| f64::from(second) * 1000.0) {
            assert!(matches!(link.received(second, &error("awaiting_host"))[..], [News::Message(_)]));
            link.poll(second + 1000.0);
            assert!(matches!(link.take_orders()[..], [Send(_)]) && !link.is_struggling(second + 1000.0));
        }
    }

    #[test]
    fn a_refused_command_or_an_unknown_message_does_not() {
        let mut link = in_room();
        assert!(matches!(link.received(1.0, &error("not_now"))[..], [News::Message(_)]));
        assert_eq!(link.received(2.0, r#"{"type":"confetti"}"#), []);
        link.send(&ClientMessage::Leave);
        assert_eq!(link.take_orders(), [Send(r#"{"type":"leave"}"#.into())]);
    }
}
