//! Keeps name tags off each other where their blobs are free to stand anywhere.

use blob_protocol::SEATS;

use super::{WIDTH, shot::MARGIN};

/// A tag and the gap beside it. A tag for every seat fits in one row.
const PITCH: i32 = (WIDTH - 2 * MARGIN) / SEATS as i32;
pub const TAG_WIDTH: i32 = PITCH - 2;
/// The height of a tag of two lines.
const TAG_HEIGHT: i32 = 22;
/// Where the middle of a tag can be.
const FIRST: i32 = MARGIN + PITCH / 2;
const LAST: i32 = WIDTH - FIRST;

/// Takes the middle and the top of each tag, and returns the middles moved sideways until no two tags meet.
pub fn spread(tags: [(i32, i32); SEATS]) -> [i32; SEATS] {
    let mut order: [usize; SEATS] = std::array::from_fn(|index| index);
    order.sort_by_key(|&index| tags[index].0);
    let wanted = order.map(|index| tags[index]);
    // Each of these alone would leave one of two tags where it is, and move the other twice as far.
    let (rightwards, leftwards) = (make_way(wanted), mirror(make_way(mirror(wanted))));
    let mut middles = [0; SEATS];
    for (place, index) in order.into_iter().enumerate() {
        middles[index] = (rightwards[place].0 + leftwards[place].0) / 2;
    }
    middles
}

/// Pushes tags that are in order to the right, and then back from the edge.
fn make_way(tags: [(i32, i32); SEATS]) -> [(i32, i32); SEATS] {
    let pushed = push_right(tags).map(|(x, y)| (x.min(LAST), y));
    mirror(push_right(mirror(pushed)))
}

fn push_right(mut tags: [(i32, i32); SEATS]) -> [(i32, i32); SEATS] {
    for index in 0..SEATS {
        let (x, y) = tags[index];
        let in_the_way = tags[..index].iter().filter(|other| (other.1 - y).abs() < TAG_HEIGHT);
        tags[index].0 = in_the_way.map(|other| other.0 + PITCH).fold(x.max(FIRST), i32::max);
    }
    tags
}

fn mirror(mut tags: [(i32, i32); SEATS]) -> [(i32, i32); SEATS] {
    tags.reverse();
    tags.map(|(x, y)| (WIDTH - x, y))
}

#[cfg(test)]
mod tests {
    use blob_games::Dice;

    use super::*;

    #[test]
    fn wherever_blobs_stand_their_tags_are_apart_and_inside_the_margin() {
        let mut dice = Dice::new(1);
        for reach in [0, 40, WIDTH].repeat(300) {
            let middle = dice.within(0..=WIDTH);
            let tags = [(); SEATS].map(|()| (middle + dice.within(-reach..=reach), dice.within(0..=38)));
            let middles = spread(tags);
            for (a, b) in (0..SEATS).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let are_apart =
                    (middles[a] - middles[b]).abs() > TAG_WIDTH || (tags[a].1 - tags[b].1).abs() >= TAG_HEIGHT;
                assert!(are_apart && middles.iter().all(|x| (FIRST..=LAST).contains(x)), "{tags:?}: {middles:?}");
            }
        }
    }

    #[test]
    fn only_tags_that_meet_are_moved_and_both_as_far() {
        let tags = [(70, 0), (200, 0), (220, 10), (210, 40), (400, 0), (400, 22)];
        assert_eq!(spread(tags), [70, 174, 246, 210, 400, 400]);
    }
}
