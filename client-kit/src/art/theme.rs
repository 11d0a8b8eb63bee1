//! The colours of each time of day. A game passes from one morning to the next dawn.

pub use blob_protocol::screen::Daylight;

use super::palette::{Colour, *};

/// The colours of the world at one time of day. Ramps of three or four run from light to dark.
pub struct Theme {
    /// From overhead down to the horizon.
    pub sky: &'static [Colour],
    /// From the horizon in to the shore.
    pub sea: &'static [Colour],
    /// Surf and glints.
    pub foam: Colour,
    /// The beach.
    pub sand: [Colour; 4],
    /// Clouds.
    pub cloud: [Colour; 3],
    /// Distant land.
    pub hills: [Colour; 3],
    /// Foliage.
    pub leaf: [Colour; 4],
    /// Palm trunks.
    pub trunk: [Colour; 3],
    /// The sun or the moon: its disc, then its halo.
    pub sun: [Colour; 2],
    /// Where it stands: across the picture from 0 to 1, and up from the horizon from 0 to 1.
    pub sun_at: (f32, f32),
    /// Its radius in pixels, on a wide screen.
    pub sun_radius: i32,
    /// The share of the sky, from the top, that has stars.
    pub starry: f32,
}

impl Theme {
    /// The colours at `daylight`.
    pub fn of(daylight: Daylight) -> &'static Self {
        match daylight {
            Daylight::Morning => &MORNING,
            Daylight::Noon => &NOON,
            Daylight::Sunset => &SUNSET,
            Daylight::Night => &NIGHT,
            Daylight::Dawn => &DAWN,
        }
    }

    /// The same with torches lit after noon, so that the sand that is played on stands out from all else.
    pub fn torchlit(daylight: Daylight) -> &'static Self {
        match daylight {
            Daylight::Sunset => {
                &Theme { sand: [SAND_0, PEACH, SAND_2, SAND_3], sea: &[MAGENTA, PURPLE, VIOLET, LILAC], ..SUNSET }
            }
            Daylight::Night => {
                &Theme { sand: [SAND_1, SAND_2, SAND_3, WOOD_0], sea: &[NIGHT_1, NIGHT_2, NIGHT_3, COBALT], ..NIGHT }
            }
            _ => Self::of(daylight),
        }
    }

    /// The sun's radius in a picture of this width.
    pub fn sun_radius_in(&self, width: i32) -> i32 {
        self.sun_radius.min(width / 9)
    }
}

const MORNING: Theme = Theme {
    sky: &[SKY_0, SKY_1, SKY_1, SKY_2, SKY_3, SAND_0],
    sea: &[SKY_0, SEA_1, SEA_2, SEA_3],
    foam: WHITE,
    sand: [SAND_0, SAND_1, SAND_2, SAND_3],
    cloud: [WHITE, MIST, SKY_2],
    hills: [LEAF_1, LEAF_2, LEAF_3],
    leaf: [LEAF_0, LEAF_1, LEAF_2, LEAF_3],
    trunk: [SAND_3, WOOD_0, WOOD_1],
    sun: [WHITE, LEMON],
    sun_at: (0.7, 0.05),
    sun_radius: 13,
    starry: 0.0,
};

const NOON: Theme = Theme {
    sky: &[SKY_0, SKY_1, SKY_2, SKY_3],
    sea: &[SEA_1, SEA_2, SEA_2, SEA_3],
    sun_at: (0.72, 0.72),
    sun_radius: 9,
    ..MORNING
};

const SUNSET: Theme = Theme {
    sky: &[PLUM, PURPLE, MAGENTA, ROSE, ORANGE, AMBER],
    sea: &[ROSE, MAGENTA, PURPLE, MAGENTA],
    foam: PEACH,
    sand: [CORAL, ROSE, MAGENTA, PURPLE],
    cloud: [CORAL, PEACH, AMBER],
    hills: [MAGENTA, PURPLE, PLUM],
    leaf: [PURPLE, PLUM, PLUM, INK],
    trunk: [PURPLE, PLUM, INK],
    sun: [LEMON, YELLOW],
    sun_at: (0.5, 0.1),
    sun_radius: 27,
    starry: 0.2,
};

const NIGHT: Theme = Theme {
    sky: &[NIGHT_0, NIGHT_1, NIGHT_1, NIGHT_2, NIGHT_3],
    sea: &[NIGHT_1, NIGHT_2, NIGHT_2, NIGHT_3],
    foam: STEEL,
    sand: [SLATE, IRON, NIGHT_2, NIGHT_1],
    cloud: [NIGHT_3, NIGHT_2, NIGHT_1],
    hills: [NIGHT_2, NIGHT_1, NIGHT_0],
    leaf: [NIGHT_3, NIGHT_2, NIGHT_1, NIGHT_0],
    trunk: [NIGHT_2, NIGHT_1, NIGHT_0],
    sun: [MIST, NIGHT_3],
    sun_at: (0.5, 0.52),
    sun_radius: 13,
    starry: 0.9,
};

const DAWN: Theme = Theme {
    sky: &[NIGHT_3, VIOLET, LILAC, PINK, PEACH, LEMON],
    sea: &[PINK, LILAC, SKY_1, SKY_2],
    foam: WHITE,
    sand: [SAND_0, PEACH, SAND_2, SAND_3],
    cloud: [BLUSH, PINK, LILAC],
    hills: [LILAC, VIOLET, PURPLE],
    leaf: [LEAF_1, LEAF_2, LEAF_3, NIGHT_2],
    trunk: [WOOD_0, WOOD_1, WOOD_2],
    sun: [WHITE, LEMON],
    sun_at: (0.5, 0.08),
    sun_radius: 38,
    starry: 0.25,
};
