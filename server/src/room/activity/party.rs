//! The party game that a room has chosen from the catalog, and the settings of those that it has not.

use std::collections::BTreeMap;

use blob_games::{
    Game, LastView, Phase, Verdict, Viewer,
    arcade::Board,
    catalog::{EXAMPLES, GAMES, GATHERING, GameType},
    gathering, knockout,
};
use blob_protocol::{ErrorCode, GameInfo, Payload, Refusal, Seat, Setting, Value};
use serde::{Deserialize, Serialize};

use super::hosted::Hosted;

/// A contest's settings are kept under this, beside the games' ids.
const CONTEST: &str = "contest";
/// A contest has the first of these many seats, or the second if a host asks.
const CONTEST_SEATS: [usize; 2] = [knockout::SEATS, gathering::SEATS];
/// About how long a contest takes.
const CONTEST_MINUTES: u32 = 2;

pub struct PartyGame {
    pub kind: GameType,
    pub game: Box<dyn Game>,
    /// The arcade game that `start` would start instead.
    pub board: Option<Board>,
    /// The settings of the other games, and of contests, by id.
    pub shelved: BTreeMap<String, Payload>,
}

#[derive(Default, Serialize, Deserialize)]
struct ContestSettings {
    seats: Option<usize>,
}

impl PartyGame {
    pub fn new(kind: GameType, seed: u64) -> Self {
        Self { kind, game: kind.open(seed), board: None, shelved: BTreeMap::new() }
    }

    /// All that a host can `choose`.
    pub fn choices() -> Vec<String> {
        let ids = |games: &'static [GameType]| games.iter().map(|game| game.id.to_owned());
        ids(GAMES).chain(Board::all().map(|board| board.to_string())).chain(ids(EXAMPLES)).collect()
    }

    /// What a lobby says of each.
    pub fn catalog(&self) -> Vec<GameInfo> {
        let party = |kind: &GameType| {
            let shelved = (kind.id != self.kind.id).then(|| self.open(*kind, 0));
            let game = shelved.as_ref().unwrap_or(&self.game);
            let (fewest, most) = game.players().into_inner();
            GameInfo { id: kind.id.into(), players: (fewest as u16, most as u16), minutes: game.minutes() }
        };
        let players = (1, self.contest_seats() as u16);
        let boards = Board::all().filter(|board| board.level().is_none_or(|level| level == 1));
        let contests = boards.map(|board| GameInfo { id: board.to_string(), players, minutes: CONTEST_MINUTES });
        GAMES.iter().map(party).chain(contests).chain(EXAMPLES.iter().map(party)).collect()
    }

    /// Carries out `choose`.
    pub fn choose(&mut self, id: Option<&str>, seed: u64) -> Result<(), Refusal> {
        let bad = |why: String| Refusal::new(ErrorCode::BadMessage, format!("That game cannot be chosen: {why}."));
        let id = id.ok_or_else(|| bad("`choose` needs a `game`".into()))?;
        if self.game.phase() != Phase::Gathering {
            return Err(Refusal::not_now("The game is chosen in the lobby."));
        }
        let (kind, board) = match GameType::find(id) {
            Some(kind) => (kind, None),
            None => {
                let board = id.parse().or_else(|_| Board::new(id, None)).map_err(|why| bad(why.to_string()))?;
                (self.contest_lobby(), Some(board))
            }
        };
        self.switch_to(kind, seed);
        self.board = board;
        Ok(())
    }

    /// What a host can set now.
    pub fn settings(&self) -> Vec<Setting> {
        if self.board.is_none() {
            return self.game.settings();
        }
        let next = CONTEST_SEATS[usize::from(self.contest_seats() == CONTEST_SEATS[0])];
        vec![Setting::new("seats", "host.seats", Value::Number(next as i64)).with(self.contest_seats() as u32)]
    }

    /// Carries out `configure`.
    pub fn configure(&mut self, settings: &Payload, seed: u64) -> Result<(), Refusal> {
        let Some(seats) = self.board.map(|_| read_seats(settings)).transpose()?.flatten() else {
            return self.game.configure(settings);
        };
        self.shelved.insert(CONTEST.into(), Payload::encode(&ContestSettings { seats: Some(seats) }));
        self.switch_to(self.contest_lobby(), seed);
        Ok(())
    }

    /// Every game's settings, for a house to keep.
    pub fn all_settings(&self) -> BTreeMap<String, Payload> {
        let own = (self.kind.id != GATHERING.id).then(|| (self.kind.id.to_owned(), self.game.chosen()));
        self.shelved.clone().into_iter().chain(own).collect()
    }

    /// Takes a house's settings in place of these, or says why not and changes nothing. A game under way keeps its own.
    pub fn adopt(&mut self, mut settings: BTreeMap<String, Payload>, seed: u64) -> Result<(), Refusal> {
        settings.retain(|id, _| id == CONTEST || GameType::find(id).is_some());
        for (id, kept) in &mut settings {
            *kept = match GameType::find(id).map(|kind| kind.open(0)) {
                Some(mut game) => game.configure(kept).map(|()| game.chosen())?,
                None => Payload::encode(&ContestSettings { seats: read_seats(kept)? }),
            };
        }
        self.shelved = settings;
        if self.game.phase() == Phase::Gathering {
            self.kind = if self.board.is_some() { self.contest_lobby() } else { self.kind };
            self.game = self.open(self.kind, seed);
        }
        Ok(())
    }

    fn switch_to(&mut self, kind: GameType, seed: u64) {
        if kind.id != self.kind.id {
            self.shelved = self.all_settings();
            (self.kind, self.game) = (kind, self.open(kind, seed));
        }
    }

    /// A new game, set as it last was.
    fn open(&self, kind: GameType, seed: u64) -> Box<dyn Game> {
        let mut game = kind.open(seed);
        // These settings came from a game of this kind, and nobody is seated yet whom they might not fit.
        self.shelved.get(kind.id).map(|settings| game.configure(settings));
        game
    }

    fn contest_seats(&self) -> usize {
        self.shelved.get(CONTEST).and_then(|settings| read_seats(settings).ok()?).unwrap_or(CONTEST_SEATS[0])
    }

    /// A contest's players gather in a lobby that has as many seats as it will.
    fn contest_lobby(&self) -> GameType {
        if self.contest_seats() == CONTEST_SEATS[0] { GAMES[0] } else { GATHERING }
    }
}

fn read_seats(settings: &Payload) -> Result<Option<usize>, Refusal> {
    let [usual, most] = CONTEST_SEATS;
    match settings.read("settings")? {
        ContestSettings { seats: Some(seats) } if !CONTEST_SEATS.contains(&seats) => {
            Err(Refusal::new(ErrorCode::BadMessage, format!("A contest has {usual} or {most} `seats`.")))
        }
        ContestSettings { seats } => Ok(seats),
    }
}

impl Hosted for PartyGame {
    fn id(&self) -> String {
        self.board.map_or_else(|| self.kind.id.to_owned(), |board| board.to_string())
    }

    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn state(&self) -> &'static str {
        self.game.state()
    }

    fn phase(&self) -> Phase {
        self.game.phase()
    }

    fn contenders(&self) -> Vec<Seat> {
        self.game.contenders()
    }

    fn verdicts(&self) -> Vec<Verdict> {
        Vec::from_iter(self.game.verdict())
    }

    fn view(&self, viewer: Viewer) -> Payload {
        self.game.view(viewer)
    }

    fn has_new_view(&self, seat: Option<Seat>, last: &mut LastView) -> bool {
        self.game.has_new_view(seat, last)
    }
}
