//! The people who share this browser. Each name has a key of its own, and so its own rows on the leaderboards.

use blob_client_kit::browser::Keep;
use blob_protocol::{Bests, Entry, Secret};
use serde::{Deserialize, Serialize};

const PLAYERS: &str = "blob-island.players";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub key: Secret,
}

/// Whoever played last comes first. Nobody is ever dropped, since their rows would go with their key.
#[derive(Default, Serialize, Deserialize)]
pub struct Players(Vec<Player>);

impl Players {
    /// `None` if this browser keeps none.
    pub fn load() -> Option<Self> {
        serde_json::from_str(&Keep::Device.get(PLAYERS)?).ok()
    }

    pub fn save(&self) {
        Keep::Device.set(PLAYERS, &serde_json::to_string(self).unwrap_or_default());
    }

    pub fn all(&self) -> &[Player] {
        &self.0
    }

    pub fn named(&self, name: &str) -> Option<&Player> {
        self.0.iter().find(|player| is_same(&player.name, name))
    }

    pub fn has_key(&self, key: &Secret) -> bool {
        self.0.iter().any(|player| player.key == *key)
    }

    /// Adds `player`, unless their name or their key is someone's already.
    pub fn add(&mut self, player: Player) {
        if self.named(&player.name).is_none() && !self.has_key(&player.key) {
            self.0.push(player);
        }
    }

    pub fn put_first(&mut self, name: &str) {
        self.0.sort_by_key(|player| !is_same(&player.name, name));
    }

    /// Keeps the player's key. An error is the key of a message.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), &'static str> {
        if new.trim().is_empty() {
            return Err("rename.blank");
        }
        if !is_same(old, new) && self.named(new).is_some() {
            return Err("rename.taken");
        }
        for player in self.0.iter_mut().filter(|player| is_same(&player.name, old)) {
            player.name = new.trim().to_owned();
        }
        Ok(())
    }
}

/// Whose a key is that has no name yet, given its rows. The name that was last typed may be a visitor's, who beat none
/// of them, so it counts only if it is on a row or if there are none.
pub fn owner<'a>(rows: &'a Bests, last_typed: Option<&'a str>) -> Option<&'a str> {
    let rows = rows.boards.values().filter(|row| row.name != Entry::NAMELESS);
    let likeliest = rows.max_by_key(|row| (last_typed.is_some_and(|typed| is_same(typed, &row.name)), &row.at));
    likeliest.map(|row| row.name.as_str()).or(last_typed)
}

/// Capitals and spacing make no difference.
fn is_same(a: &str, b: &str) -> bool {
    a.to_lowercase().split_whitespace().eq(b.to_lowercase().split_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(name: &str, key: &str) -> Player {
        Player { name: name.into(), key: Secret::new(key) }
    }

    fn ada_and_bo() -> Players {
        Players(vec![player("Ada Lee", "a"), player("Bo", "b")])
    }

    #[test]
    fn a_name_keeps_its_key_however_it_is_typed_and_shares_it_with_nobody() {
        let mut players = ada_and_bo();
        [player(" ADA  lee", "new"), player("Cy", "b")].into_iter().for_each(|late| players.add(late));
        assert_eq!(players.all(), ada_and_bo().all());
        assert_eq!(players.named("ada lee "), Some(&player("Ada Lee", "a")));
        players.put_first("bo");
        assert_eq!(players.all()[0], player("Bo", "b"));
    }

    #[test]
    fn renaming_keeps_the_key_and_never_takes_anothers_name() {
        let mut players = ada_and_bo();
        let answers = [" ", "ada lee", "BO", " Bob "].map(|new| players.rename("Bo", new));
        assert_eq!(answers, [Err("rename.blank"), Err("rename.taken"), Ok(()), Ok(())]);
        assert_eq!(players.all(), [player("Ada Lee", "a"), player("Bob", "b")]);
    }

    #[test]
    fn a_key_without_a_name_goes_to_the_name_on_its_rows() {
        let row = |name: &str, at: &str| Entry { rank: 1, name: name.into(), score: 9, run: "r".into(), at: at.into() };
        let rows = [("fire", row("Cy", "2025")), ("snake", row("Ada", "2026")), ("spring-1", row("???", "2027"))];
        let rows = Bests { boards: rows.into_iter().map(|(board, row)| (board.into(), row)).collect() };
        assert_eq!([None, Some("Bo"), Some("cy")].map(|typed| owner(&rows, typed)), ["Ada", "Ada", "Cy"].map(Some));
        assert_eq!(owner(&Bests::default(), Some("Bo")), Some("Bo"));
    }
}
