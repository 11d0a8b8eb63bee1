//! The one palette. Each colour has a letter, which is how sprite files spell it.
//!
//! Numbered ramps of sand, wood and leaf run from light to dark; those of night, sky and sea from dark to light.

/// A colour of the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(u8);

macro_rules! palette {
    ($($name:ident = $letter:literal, $rgb:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),* }
        $(
            #[doc = concat!("`", $letter, "` in a sprite.")]
            pub const $name: Colour = Colour(Index::$name as u8);
        )*
        const PALETTE: &[(char, u32)] = &[$(($letter, $rgb)),*];
    };
}

// The three `OWN` colours are stand-ins, which are replaced by a blob's own before it is drawn.
palette! {
    CLEAR = '.', 0x000000;
    INK = 'k', 0x1f1235;
    NIGHT_0 = 'K', 0x0b0a21;
    NIGHT_1 = 'n', 0x171642;
    NIGHT_2 = 'N', 0x242b66;
    NIGHT_3 = 'I', 0x374590;
    WHITE = 'w', 0xfffdf5;
    MIST = 'W', 0xd9e8f5;
    STEEL = 's', 0xa4b3cc;
    SLATE = 'S', 0x6b7699;
    IRON = 'z', 0x454a6e;
    COBALT = 'C', 0x2f5bc4;
    SKY_0 = 'b', 0x3f8fe8;
    SKY_1 = 'B', 0x62b4f5;
    SKY_2 = 'a', 0x98d8fa;
    SKY_3 = 'A', 0xcdf0f7;
    SEA_0 = 'D', 0x17639e;
    SEA_1 = 'e', 0x1b92bb;
    SEA_2 = 't', 0x27c2c6;
    SEA_3 = 'T', 0x76e6d4;
    SAND_0 = 'u', 0xfff0c2;
    SAND_1 = 'U', 0xf8dc9c;
    SAND_2 = 'x', 0xe8bb7a;
    SAND_3 = 'X', 0xc7915a;
    WOOD_0 = 'd', 0xb9753f;
    WOOD_1 = 'h', 0x8d4f2e;
    WOOD_2 = 'H', 0x5a2d26;
    LEAF_0 = 'l', 0xb4e858;
    LEAF_1 = 'g', 0x62c447;
    LEAF_2 = 'G', 0x2e944c;
    LEAF_3 = 'F', 0x1b5e48;
    LEMON = 'L', 0xfff59a;
    YELLOW = 'y', 0xffd93d;
    AMBER = 'Y', 0xffa62e;
    ORANGE = 'o', 0xf8702e;
    RED = 'r', 0xe83a45;
    CRIMSON = 'R', 0xa82248;
    CORAL = 'c', 0xff8273;
    PEACH = 'f', 0xffc7a0;
    BLUSH = 'i', 0xffd3e2;
    PINK = 'p', 0xff8fb8;
    ROSE = 'P', 0xe2558c;
    MAGENTA = 'm', 0xa63d8c;
    PURPLE = 'M', 0x6b2f8f;
    PLUM = 'q', 0x42205f;
    LILAC = 'v', 0xcda4f7;
    VIOLET = 'V', 0x9a63e8;
    LAWN_STRIPE = 'Q', 0xa3dd52;
    LCD_GLASS = 'E', 0xb9c4a3;
    LCD_GHOST = 'J', 0xa9b594;
    LCD_INK = 'j', 0x252d22;
    OWN_LIGHT = '1', 0xffffff;
    OWN_BASE = '2', 0xaaaaaa;
    OWN_SHADE = '3', 0x555555;
}

const RGBA: [[u8; 4]; 256] = {
    let mut table = [[0; 4]; 256];
    let mut index = 1;
    while index < PALETTE.len() {
        table[index] = (PALETTE[index].1 << 8 | 0xff).to_be_bytes();
        index += 1;
    }
    table
};

impl Colour {
    /// The colour that `letter` spells.
    pub fn from_letter(letter: char) -> Option<Self> {
        PALETTE.iter().position(|&(own, _)| own == letter).map(|index| Self(index as u8))
    }

    /// Red, green, blue and alpha.
    pub fn rgba(self) -> [u8; 4] {
        RGBA[usize::from(self.0)]
    }

    /// This colour in a shadow.
    pub fn shaded(self) -> Self {
        match self {
            SAND_0 | SAND_1 | PEACH => SAND_2,
            SAND_2 => SAND_3,
            SAND_3 => WOOD_0,
            WOOD_0 => WOOD_1,
            WOOD_1 => WOOD_2,
            WHITE | SKY_3 | SEA_3 => SEA_2,
            SEA_2 => SEA_1,
            SEA_1 => SEA_0,
            LEAF_0 => LEAF_1,
            LEAF_1 => LEAF_2,
            LEAF_2 => LEAF_3,
            BLUSH => PINK,
            PINK | CORAL => ROSE,
            ROSE => MAGENTA,
            MAGENTA => PURPLE,
            PURPLE => PLUM,
            SLATE => IRON,
            IRON | NIGHT_3 => NIGHT_2,
            NIGHT_2 => NIGHT_1,
            NIGHT_1 => NIGHT_0,
            PLUM | WOOD_2 => INK,
            other => other,
        }
    }
}
