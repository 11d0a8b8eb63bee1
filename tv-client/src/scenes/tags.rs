//! Keeps name tags off each other where their blobs are free to stand anywhere.

use blob_client_kit::order::sort_by_key;

use crate::kit::shot::{MARGIN, WIDTH};

/// The height of a tag of two lines.
const TAG_HEIGHT: i32 = 22;

/// The middle and the top of a tag.
type Tag = (i32, i32);

/// Tags that are narrow enough for one for every seat to fit in one row.
#[derive(Clone, Copy)]
pub struct TagRow {
    /// A tag and the gap beside it.
    pitch: i32,
}

impl TagRow {
    pub fn of(seats: usize) -> Self {
        Self { pitch: (WIDTH - 2 * MARGIN) / seats.max(6) as i32 }
    }

    pub fn width(self) -> i32 {
        self.pitch - 2
    }

    /// Returns the tags' middles, moved sideways until no two tags meet.
    pub fn spread(self, tags: &[Tag]) -> Vec<i32> {
        let mut order = Vec::from_iter(0..tags.len());
        sort_by_key(&mut order, |&index| tags[index].0);
        let wanted = Vec::from_iter(order.iter().map(|&index| tags[index]));
        // Each of these alone would leave one of two tags where it is, and move the other twice as far.
        let (rightwards, leftwards) = (self.make_way(wanted.clone()), mirror(self.make_way(mirror(wanted))));
        let mut middles = vec![0; tags.len()];
        for (place, index) in order.into_iter().enumerate() {
            middles[index] = (rightwards[place].0 + leftwards[place].0) / 2;
        }
        middles
    }

    /// The middle of a tag at the left margin.
    fn first(self) -> i32 {
        MARGIN + self.pitch / 2
    }

    /// Pushes tags that are in order to the right, and then back from the edge.
    fn make_way(self, tags: Vec<Tag>) -> Vec<Tag> {
        let pushed = self.push_right(tags).into_iter().map(|(x, y)| (x.min(WIDTH - self.first()), y));
        mirror(self.push_right(mirror(pushed.collect())))
    }

    fn push_right(self, mut tags: Vec<Tag>) -> Vec<Tag> {
        for index in 0..tags.len() {
            let (x, y) = tags[index];
            let in_the_way = tags[..index].iter().filter(|other| (other.1 - y).abs() < TAG_HEIGHT);
            tags[index].0 = in_the_way.map(|other| other.0 + self.pitch).fold(x.max(self.first()), i32::max);
        }
        tags
    }
}

fn mirror(tags: Vec<Tag>) -> Vec<Tag> {
    tags.into_iter().rev().map(|(x, y)| (WIDTH - x, y)).collect()
}

#[cfg(test)]
mod tests {
    use blob_games::Dice;

    use super::*;

    #[test]
    fn wherever_blobs_stand_their_tags_are_apart_and_inside_the_margin() {
        let mut dice = Dice::new(1);
        for (reach, seats) in [0, 40, WIDTH].repeat(300).into_iter().zip([6, 6, 2, 16].into_iter().cycle()) {
            let (row, middle) = (TagRow::of(seats), dice.within(0..=WIDTH));
            let tags = Vec::from_iter((0..seats).map(|_| (middle + dice.within(-reach..=reach), dice.within(0..=38))));
            let middles = row.spread(&tags);
            for (a, b) in (0..seats).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let are_apart =
                    (middles[a] - middles[b]).abs() > row.width() || (tags[a].1 - tags[b].1).abs() >= TAG_HEIGHT;
                assert!(
                    are_apart && middles.iter().all(|x| (row.first()..=WIDTH - row.first()).contains(x)),
                    "{tags:?}: {middles:?}"
                );
            }
        }
    }

    #[test]
    fn only_tags_that_meet_are_moved_and_both_as_far() {
        let tags = [(70, 0), (200, 0), (220, 10), (210, 40), (400, 0), (400, 22)];
        assert_eq!(TagRow::of(6).spread(&tags), [70, 174, 246, 210, 400, 400]);
    }
}
