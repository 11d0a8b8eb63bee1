//! The two teams of a mission. Each has a name, an emblem and a side of the TV, so none is known by its colour alone.

use blob_protocol::{
    Seat,
    screen::{Gesture, Lesson, Meter},
};
use serde::{Deserialize, Serialize};

use super::{
    dice::Dice,
    mission::{Setup, teams},
    ranking::Ranking,
};

/// One of the [`teams`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    /// The first, on the left.
    Sun,
    /// The second, on the right.
    Moon,
}

impl Team {
    /// From left to right.
    pub const BOTH: [Self; 2] = [Self::Sun, Self::Moon];

    /// The players with their teams, the Sun's first. Each team is in a seeded order.
    pub fn line_up(setup: &Setup, dice: &mut Dice) -> Vec<(Seat, Self)> {
        let mut players = Vec::new();
        for (team, members) in Self::BOTH.into_iter().zip(teams(&setup.players)) {
            let first = players.len();
            players.extend(members.iter().map(|&seat| (seat, team)));
            dice.shuffle(&mut players[first..]);
        }
        players
    }

    /// Its members among `players`, who are in the order of a [`line_up`](Self::line_up).
    pub fn among<T>(self, players: &[T]) -> &[T] {
        let (sun, moon) = players.split_at(players.len() / 2);
        [sun, moon][self as usize]
    }

    /// The team on the side to which `lead` points. `None` for 0.
    pub fn ahead_by(lead: i32) -> Option<Self> {
        (lead != 0).then_some(if lead < 0 { Self::Sun } else { Self::Moon })
    }

    /// The other.
    pub fn rival(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// -1 for the left, and 1 for the right.
    pub fn side(self) -> i32 {
        2 * self as i32 - 1
    }

    /// The key of its name, and the name of its emblem.
    pub fn key(self) -> &'static str {
        ["team.sun", "team.moon"][self as usize]
    }

    /// Its emblem and its name, for a member's phone.
    pub fn badge(self) -> Meter {
        Meter::count(self.key(), 0_u32, self.key())
    }

    /// A briefing that tells a member their team, and where to find it.
    pub fn lesson(self, gesture: Gesture, learnt: bool) -> Lesson {
        Lesson { role: self.key().into(), other: Some(format!("{}.side", self.key()).into()), gesture, learnt }
    }

    /// The `winner`'s members share first place. Without one, everyone does.
    pub fn ranking(winner: Option<Self>, line_up: &[Seat], reason: &'static str) -> Ranking {
        Ranking::by(line_up, |seat| winner.is_some_and(|team| !team.among(line_up).contains(&seat)), reason)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::*;

    #[test]
    fn teammates_share_a_place_and_without_a_winner_everyone_does() {
        let groups = |winner| Team::ranking(winner, &[A, B, C], "").groups;
        assert_eq!(groups(Some(Team::Moon)), [vec![B, C], vec![A]]);
        assert_eq!(groups(None), [[A, B, C]]);
    }
}
