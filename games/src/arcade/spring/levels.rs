//! The levels, in rising difficulty. The tests prove that each par is the true minimum.

use super::{HEIGHT, Place, WIDTH};

pub(super) struct Level {
    pub start: Place,
    pub par: u32,
    pub rows: [&'static [u8; WIDTH]; HEIGHT],
}

#[rustfmt::skip]
pub(super) const LEVELS: [Level; 8] = [
    // The way there.
    Level { start: [1, 1], par: 32, rows: [
        b"   ~~~~~ ",
        b"    ~#+  ",
        b"~~~+~~~  ",
        b"~   ~~~ ~",
        b"~~+~~~~+~",
        b"~        ",
    ] },
    // The detour: the stone is three steps away, and the way to it leads round the whole lake.
    Level { start: [0, 2], par: 27, rows: [
        b"~   +   ~",
        b"~ ~~~~~ ~",
        b"  +#~~~  ",
        b"~+~+~~~+~",
        b"~  +  + ~",
        b"~~~~  ~~~",
    ] },
    // The happy face, with a stone for its nose.
    Level { start: [1, 0], par: 25, rows: [
        b"~  +++  ~",
        b"~  ~+~  ~",
        b"~+~~#~~+~",
        b"~ ~~~~~ ~",
        b"~  ~~~  ~",
        b"~~     ~~",
    ] },
    // The decoy: two stones, and no way to finish on the one in the east.
    Level { start: [0, 0], par: 31, rows: [
        b"  +  +  ~",
        b"  ~  ~~+~",
        b"+~~+~~~ #",
        b"  +  +  ~",
        b"~~~+~~~~~",
        b"#+   ~~~~",
    ] },
    // Königsberg: two banks, two islands and seven crossings. Six have dirt halfway, so must be crossed. Euler
    // showed that the seventh then cannot be.
    Level { start: [0, 3], par: 38, rows: [
        b" + + + + ",
        b" ~~~ ~~~ ",
        b" + + + + ",
        b" ~~~+~~~#",
        b" ~~~ ~~~ ",
        b" + + + + ",
    ] },
    // Stepping stones.
    Level { start: [0, 0], par: 34, rows: [
        b" + + + +#",
        b"~~+~~~~~ ",
        b" + + + + ",
        b" ~ ~+~+~+",
        b" + + + + ",
        b"~~~~~~~~~",
    ] },
    // The chessboard, on which no square can be stood on twice.
    Level { start: [1, 0], par: 34, rows: [
        b"~ + + + ~",
        b"~+ + + +~",
        b"~ + +#+ ~",
        b"~+ + + +~",
        b"~ + + + ~",
        b"~~~~~~~~~",
    ] },
    // The delta.
    Level { start: [0, 0], par: 38, rows: [
        b"   + + + ",
        b"~~~~+~+~ ",
        b" + +#+ ~ ",
        b"+~+~~~+~+",
        b" + + + + ",
        b" ~ ~~~ ~ ",
    ] },
];
