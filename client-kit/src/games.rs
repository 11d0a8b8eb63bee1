//! The games that a room offers, known by their ids alone so that a phone's download holds none of their rules.

use blob_protocol::RoomInfo;

use crate::text;

/// `spring-3` is the game `spring` and the level `3`.
fn split(id: &str) -> (&str, Option<&str>) {
    id.split_once('-').map_or((id, None), |(game, level)| (game, Some(level)))
}

/// The title of a game or of one of its boards.
pub fn title(id: &str) -> &'static str {
    text::get(&format!("title.{}", split(id).0))
}

/// "Level 3", for a board that has one.
pub fn level(id: &str) -> Option<String> {
    Some(text::fill("level", &[split(id).1?]).text())
}

/// Whether a flow state is one of an arcade contest's.
pub fn is_contest(state: &str) -> bool {
    state.ends_with("CONTEST")
}

/// What a press on the lobby's `game` or `level` button chooses: the next of that kind, round and round.
pub fn next_choice(room: &RoomInfo, action: &str) -> Option<String> {
    let wants_same_game = match action {
        "game" => false,
        "level" => true,
        _ => return None,
    };
    let (before, after) = room.games.split_at(room.games.iter().position(|id| *id == room.game)? + 1);
    after.iter().chain(before).find(|id| (split(id).0 == split(&room.game).0) == wants_same_game).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buttons_go_round_the_games_and_round_the_levels() {
        let games = ["island", "snake", "spring-1", "spring-2"].map(String::from).to_vec();
        let next = |game: &str, action| {
            next_choice(&RoomInfo { game: game.into(), games: games.clone(), ..RoomInfo::default() }, action)
        };
        assert_eq!(
            ["island", "snake", "spring-1"].map(|game| next(game, "game").unwrap()),
            ["snake", "spring-1", "island"]
        );
        assert_eq!(["spring-1", "spring-2"].map(|game| next(game, "level").unwrap()), ["spring-2", "spring-1"]);
    }
}
