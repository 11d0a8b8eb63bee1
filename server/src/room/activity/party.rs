//! The party game that a room has chosen from the catalog.

use blob_games::{
    Game, LastView, Phase, Verdict, Viewer,
    arcade::Board,
    catalog::{EXAMPLES, GAMES, GameType},
};
use blob_protocol::{ErrorCode, Payload, Refusal, Seat};

use super::hosted::Hosted;

pub struct PartyGame {
    pub kind: GameType,
    pub game: Box<dyn Game>,
    /// The arcade game that `start` would start instead.
    pub board: Option<Board>,
}

impl PartyGame {
    pub fn new(kind: GameType, seed: u64) -> Self {
        Self { kind, game: kind.open(seed), board: None }
    }

    /// All that a host can `choose`.
    pub fn choices() -> Vec<String> {
        let ids = |games: &'static [GameType]| games.iter().map(|game| game.id.to_owned());
        ids(GAMES).chain(Board::all().map(|board| board.to_string())).chain(ids(EXAMPLES)).collect()
    }

    /// Carries out `choose`. A contest's players gather in the first game's lobby, which has as many seats.
    pub fn choose(&mut self, id: Option<&str>, seed: u64) -> Result<(), Refusal> {
        let bad = |why: String| Refusal::new(ErrorCode::BadMessage, format!("That game cannot be chosen: {why}."));
        let id = id.ok_or_else(|| bad("`choose` needs a `game`".into()))?;
        if self.game.phase() != Phase::Gathering {
            return Err(Refusal::not_now("The game is chosen in the lobby."));
        }
        let (kind, board) = match GameType::find(id) {
            Some(kind) => (kind, None),
            None => (GAMES[0], Some(id.parse().or_else(|_| Board::new(id, None)).map_err(|why| bad(why.to_string()))?)),
        };
        if kind.id != self.kind.id {
            *self = Self::new(kind, seed);
        }
        self.board = board;
        Ok(())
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
