//! What clients send.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{
    DecodeError, Emote, Epoch, GuestId, MOST_NESTING, Moves, Payload, RunPause, Seat, Secret, Seq, Solo, VERSION, json,
};

/// A message from a TV or a phone. The first on a connection is `create`, `join`, `watch`, `resume` or `solo`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Opens a room, as its TV.
    Create(Create),
    /// Enters a room, as a player or as audience.
    Join(Join),
    /// Shows a room on another screen, without a host's rights.
    Watch(Watch),
    /// Returns to a place in a room.
    Resume(Resume),
    /// Opens a room with one seat, for an arcade run.
    Solo(Solo),
    /// Reports an arcade run's progress.
    Moves(Moves),
    /// Begins or ends a pause in an arcade run.
    RunPause(RunPause),
    /// Runs the room. Only the TV and the lead phone may.
    Host(Host),
    /// Reports what a finger or a tilt did.
    Input(Input),
    /// Picks a winner for the coming round, from the sidelines.
    Back(Back),
    /// Sends a cheer to the TV.
    Cheer(Cheer),
    /// Asks only to watch, or to play again.
    SitOut(SitOut),
    /// Gives up a phone's place. Its points wait for a `join` with the same `player_key`.
    Leave,
    /// Answers `ping`.
    Pong,
    /// Asks for a `pong`, to time the connection. Allowed at any time.
    Ping,
    /// Asks for a `ticket`, with which a page at another origin can take this phone's place.
    HandOver(HandOver),
}

impl ClientMessage {
    /// Reads one text frame. Unknown fields are ignored.
    pub fn decode(text: &str) -> Result<Self, DecodeError> {
        if let Some(input) = usual_input(text) {
            return Ok(Self::Input(input));
        }
        if is_too_deep(text) {
            return Err(DecodeError::TooDeep);
        }
        Ok(match &*crate::type_of(text)? {
            "input" => Self::Input(json::read(text)?),
            "pong" => Self::Pong,
            "ping" => Self::Ping,
            "hand_over" => Self::HandOver(json::read(text)?),
            "moves" => Self::Moves(json::read(text)?),
            "run_pause" => Self::RunPause(json::read(text)?),
            "solo" => Self::Solo(first_message(text)?),
            "host" => Self::Host(json::read(text)?),
            "back" => Self::Back(json::read(text)?),
            "cheer" => Self::Cheer(json::read(text)?),
            "sit_out" => Self::SitOut(json::read(text)?),
            "watch" => Self::Watch(first_message(text)?),
            "leave" => Self::Leave,
            "create" => Self::Create(first_message(text)?),
            "join" => Self::Join(first_message(text)?),
            "resume" => Self::Resume(first_message(text)?),
            _ => return Err(DecodeError::UnknownType),
        })
    }

    /// Writes one text frame.
    pub fn encode(&self) -> String {
        // `expect` would add the error's `Debug` to a phone's download.
        serde_json::to_string(self).unwrap_or_else(|_| unreachable!("messages are plain JSON"))
    }
}

/// Nearly all that a server reads is a short input, spelled as [`ClientMessage::encode`] does. That takes one pass.
fn usual_input(text: &str) -> Option<Input> {
    fn number<'a, T: FromStr>(text: &'a str, then: &str) -> Option<(T, &'a str)> {
        let (digits, rest) = text.split_at(text.bytes().position(|byte| !byte.is_ascii_digit())?);
        let is_json = digits == "0" || !digits.starts_with('0');
        Some((digits.parse().ok().filter(|_| is_json)?, rest.strip_prefix(then)?))
    }
    let (seq, rest) = number(text.strip_prefix(r#"{"type":"input","seq":"#)?, r#","epoch":"#)?;
    let (epoch, rest) = number(rest, r#","input":"#)?;
    // Too short to be too deep.
    let input = rest.strip_suffix('}').filter(|input| input.len() < 2 * MOST_NESTING)?;
    Some(Input { seq: Seq(seq), epoch: Epoch(epoch), input: Payload::parse(input)? })
}

/// Serde skips unknown fields and payloads at any depth, so the limit is kept here.
fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
    text.bytes().any(|byte| {
        match (in_string, byte) {
            _ if std::mem::take(&mut is_escaped) => {}
            (true, b'\\') => is_escaped = true,
            (_, b'"') => in_string = !in_string,
            (false, b'[' | b'{') => depth += 1,
            (false, b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MOST_NESTING
    })
}

/// Checks the version before the rest, because another version may have other fields.
fn first_message<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, DecodeError> {
    #[derive(Deserialize)]
    struct Versioned {
        protocol: u64,
    }
    match json::read::<Versioned>(text)?.protocol {
        protocol if protocol == u64::from(VERSION) => Ok(json::read(text)?),
        protocol => Err(DecodeError::UnsupportedProtocol(protocol)),
    }
}

/// The fields of `create`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Create {
    /// The protocol version: 1.
    pub protocol: u32,
}

/// The fields of `join`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Join {
    /// The protocol version: 1.
    pub protocol: u32,
    /// The room code as typed, or a whole join link. The server tidies it.
    pub code: String,
    /// The name as typed. The server tidies it.
    pub name: String,
    /// A random secret of 16 to 64 characters that the device keeps. With the same name, it reclaims a dropped place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_key: Option<Secret>,
    /// If a dropped place is kept under this name, ask a host to hand it over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub claim: bool,
}

/// The fields of `watch`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Watch {
    /// The protocol version: 1.
    pub protocol: u32,
    /// The room code as typed. The server tidies it.
    pub code: String,
}

/// The fields of `resume`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Resume {
    /// The protocol version: 1.
    pub protocol: u32,
    /// The room code.
    pub code: String,
    /// The token from `welcome`, or a `ticket`.
    pub token: Secret,
    /// If another connection holds this place, be refused with `not_now` instead of replacing it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_if_vacant: bool,
}

/// The fields of `host`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Host {
    /// The epoch of the view that the host was looking at.
    pub epoch: Epoch,
    /// What to do.
    pub command: Command,
    /// The game's settings, for `configure`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<Payload>,
    /// One of the room's `games`, for `choose`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// Whom `kick`, `lead`, `admit`, `turn_away`, `let_back` or `make_tv` is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<GuestId>,
    /// Whether a switch such as `lock` goes on or off. On if missing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on: Option<bool>,
}

impl Host {
    /// `command` with no argument.
    pub fn new(epoch: Epoch, command: Command) -> Self {
        Self { epoch, command, settings: None, game: None, guest: None, on: None }
    }
}

/// What a host can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Leaves the lobby.
    Start,
    /// Skips a briefing, a result or a part of the ending, or ends a contest's runs with their scores.
    Next,
    /// Stops the game's clock.
    Pause,
    /// Counts down, then starts the clock again.
    Resume,
    /// Returns from the end to the lobby, with the same people. The audience takes its turn in the seats.
    Rematch,
    /// Speeds up a game that has only bots left in it.
    FastForward,
    /// Applies `settings`, in the lobby.
    Configure,
    /// Picks the `game` that `start` will start, in the lobby.
    Choose,
    /// Removes and bans a `guest`, and turns `approval` on.
    Kick,
    /// Lets in a `guest` who is knocking, or hands them the dropped place that they claim.
    Admit,
    /// Refuses a `guest` who is knocking.
    TurnAway,
    /// Makes a `guest` the lead. Only the TV may.
    Lead,
    /// Switches the door's `locked`.
    Lock,
    /// Switches the door's `approval`.
    Approval,
    /// Switches the door's `code_hidden`.
    HideCode,
    /// Switches the door's `tv_only`. Only the TV may.
    TvOnly,
    /// Switches the door's `any_name`.
    AnyName,
    /// Gives up the game or the contest that is under way, and returns to the lobby with the same seats.
    Lobby,
    /// Undoes the `kick` or the `turn_away` of a `guest` from the room's `shut_out`.
    LetBack,
    /// Hands the TV's role, while the TV is away, to the `guest` that is one of the room's `screens`. From a screen
    /// that was the TV before, takes the role back.
    MakeTv,
}

/// The fields of `input`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Input {
    /// Above every earlier `seq` from this seat.
    pub seq: Seq,
    /// The epoch of the view that the player was looking at.
    pub epoch: Epoch,
    /// What the player did.
    pub input: Payload,
}

/// The fields of `back`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Back {
    /// One of the room's `contenders`.
    pub seat: Seat,
}

/// The fields of `cheer`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Cheer {
    /// What it shows.
    pub emote: Emote,
}

/// The fields of `sit_out`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SitOut {
    /// True gives up any seat at the next lobby. False joins the line for one.
    pub on: bool,
}

/// The fields of `hand_over`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HandOver {
    /// Given to whoever uses the ticket, in their `welcome`. The server itself keeps only a hash of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_key: Option<Secret>,
}
