//! Rooms on virtual time, with scripted devices.

mod absence;
mod contests;
mod door;
mod evening;
mod frames;
mod hosting;
mod lag;
mod restarts;
mod runs;
mod seating;
mod tickets;
mod undoing;
mod watching;

use blob_games::catalog::ISLAND;
use serde_json::{Value, json};

use super::*;

const ABANDON_AFTER: Duration = Duration::from_secs(600);
const SIX: [&str; 6] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
const TV: LinkId = LinkId(0);

struct Party {
    room: Room,
    now: Instant,
    devices: Vec<Device>,
    stored: Vec<crate::store::Score>,
    /// The last snapshot, and when it was taken.
    saved: (Instant, String),
    /// While set, the store answers for no snapshot, and their receipts wait here.
    slow_store: Option<Vec<u64>>,
}

#[derive(Default)]
struct Device {
    heard: Vec<Value>,
    /// A silent device answers no ping.
    silent: bool,
    closed: bool,
}

impl Party {
    fn around(room: Room, now: Instant) -> Self {
        Self { room, now, devices: Vec::new(), stored: Vec::new(), saved: (now, String::new()), slow_store: None }
    }

    /// A room with its TV, and a phone for each name.
    fn of<const N: usize>(names: [&str; N]) -> (Self, [LinkId; N]) {
        let now = Instant::now();
        let room = Room::new(now, "4821".parse().unwrap(), ISLAND, &Secret::new("tv"), ABANDON_AFTER, rand::random);
        let mut party = Self::around(room, now);
        party.arrive(Arrival::Resume { token: Secret::new("tv"), only_if_vacant: false }).unwrap();
        let phones = names.map(|name| party.join(name).unwrap());
        (party, phones)
    }

    /// The same, just after "go" in the race.
    fn racing<const N: usize>(names: [&str; N]) -> (Self, [LinkId; N]) {
        let (mut party, phones) = Self::of(names);
        party.command(TV, "start");
        party.command(TV, "next");
        party.wait(3.1);
        assert_eq!(party.last(TV, "view")["state"], "MISSION_1");
        (party, phones)
    }

    fn arrive(&mut self, arrival: Arrival) -> Result<LinkId, ErrorCode> {
        let link = LinkId(self.devices.len() as u64);
        self.devices.push(Device::default());
        let answer = self.room.handle_arrival(self.now, link, arrival);
        self.advance();
        answer.map(|()| link).map_err(|refusal| refusal.code)
    }

    fn join(&mut self, name: &str) -> Result<LinkId, ErrorCode> {
        self.join_with_key(name, None)
    }

    fn join_with_key(&mut self, name: &str, key: Option<&str>) -> Result<LinkId, ErrorCode> {
        self.ask_to_join(name, key, false)
    }

    fn ask_to_join(&mut self, name: &str, key: Option<&str>, claim: bool) -> Result<LinkId, ErrorCode> {
        let token = Secret::new(format!("token-{}", self.devices.len()));
        self.arrive(Arrival::Join(Joiner {
            name: name.parse().unwrap(),
            key: key.map(|key| PlayerId::of(&Secret::new(key))),
            token,
            claim,
        }))
    }

    /// Connects anew with the token that `old` was given.
    fn resume(&mut self, old: LinkId) -> Result<LinkId, ErrorCode> {
        let token = Secret::new(self.last(old, "welcome")["token"].as_str().unwrap());
        self.arrive(Arrival::Resume { token, only_if_vacant: false })
    }

    fn hang_up(&mut self, link: LinkId) {
        self.room.handle_hangup(self.now, link);
        self.advance();
    }

    fn send(&mut self, link: LinkId, message: Value) {
        self.room.handle_message(self.now, link, ClientMessage::decode(&message.to_string()).map_err(Into::into));
        self.advance();
    }

    fn command(&mut self, link: LinkId, command: &str) {
        self.send(link, json!({"type": "host", "epoch": self.room.epoch, "command": command}));
    }

    /// Sends `message`, and returns the code of the refusal that answers it, if any.
    fn attempt(&mut self, link: LinkId, message: Value) -> Option<String> {
        let before = self.heard(link, "error").len();
        self.send(link, message);
        self.heard(link, "error").get(before).map(|error| error["code"].as_str().unwrap().to_owned())
    }

    /// The same for a command with one argument.
    fn order(&mut self, link: LinkId, command: &str, (field, value): (&str, Value)) -> Option<String> {
        self.attempt(link, json!({"type": "host", "epoch": self.room.epoch, "command": command, field: value}))
    }

    /// What the room last told a phone about its own guest.
    fn own(&self, link: LinkId, field: &str) -> Value {
        self.last(link, "room")["you"][field].clone()
    }

    fn step(&mut self, link: LinkId, seq: u64, foot: &str) {
        let input = json!({"kind": "step", "foot": foot});
        self.send(link, json!({"type": "input", "seq": seq, "epoch": self.room.epoch, "input": input}));
    }

    /// Jumps from deadline to deadline.
    fn wait(&mut self, seconds: f64) {
        let until = self.now + Duration::from_secs_f64(seconds);
        while self.room.poll_deadline() <= until {
            assert!(self.room.poll_deadline() > self.now, "a deadline that has been met is still due");
            self.now = self.room.poll_deadline();
            self.advance();
        }
        self.now = until;
    }

    fn wait_for(&mut self, state: &str) {
        assert!((0..4000).any(|_| {
            self.wait(0.1);
            self.room.state == state
        }));
    }

    fn advance(&mut self) {
        self.room.advance(self.now);
        let mut effects = std::collections::VecDeque::from_iter(self.room.poll_effects());
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Save(Snapshot { text, receipt }) => {
                    self.saved = (self.now, text);
                    match &mut self.slow_store {
                        Some(receipts) => receipts.extend(receipt),
                        None => receipt.into_iter().for_each(|receipt| self.room.handle_saved(receipt)),
                    }
                    effects.extend(self.room.poll_effects());
                }
                Effect::Store(score) => self.stored.push(*score),
                Effect::Close(link) => self.device(link).closed = true,
                Effect::Send(link, frame) => {
                    if frame == Frame::Ping && !self.device(link).silent {
                        self.room.handle_message(self.now, link, Ok(ClientMessage::Pong));
                    }
                    self.device(link).heard.push(serde_json::from_str(&frame.into_text()).unwrap());
                }
            }
        }
    }

    fn device(&mut self, link: LinkId) -> &mut Device {
        &mut self.devices[link.0 as usize]
    }

    fn heard(&self, link: LinkId, kind: &str) -> Vec<&Value> {
        self.devices[link.0 as usize].heard.iter().filter(|message| message["type"] == kind).collect()
    }

    fn last(&self, link: LinkId, kind: &str) -> Value {
        self.heard(link, kind).pop().cloned().unwrap_or_default()
    }

    /// A field of the TV's view.
    fn shown(&self, field: &str) -> Value {
        self.last(TV, "view")["view"][field].clone()
    }
}
