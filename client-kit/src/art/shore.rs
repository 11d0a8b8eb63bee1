//! The view from the beach out to sea, at any size and time of day.

use super::{
    icons::icon,
    noise,
    palette::Colour,
    pixmap::{Pixmap, dither},
    plants::{Palm, bush},
    ripple, scatter,
    sky::Sky,
    theme::{Daylight, Theme},
};

/// Sky, sea, surf and sand, with palms at both edges.
pub struct Shore {
    theme: &'static Theme,
    sky: Sky,
    ground: Pixmap,
    horizon: i32,
    waterline: i32,
    palms: [Palm; 2],
    bushes: [Pixmap; 2],
}

impl Shore {
    /// Draws the parts that do not move. The sea lies between the rows `horizon` and `waterline`.
    pub fn new(width: i32, height: i32, horizon: i32, waterline: i32, daylight: Daylight) -> Self {
        let theme = Theme::of(daylight);
        let mut ground = Pixmap::new(width, height);
        ground.gradient(horizon, waterline - horizon, theme.sea);
        ground.shade(0, waterline - 4, width, height, |x, y, sea| {
            let inland = (y - edge(x, waterline)) as f32;
            if inland < 0.0 { if y < waterline { sea } else { theme.sea[3] } } else { sand(x, y, inland, theme) }
        });
        if matches!(daylight, Daylight::Morning | Daylight::Noon | Daylight::Dawn) {
            strew(&mut ground, (0, waterline + 18), (width, height - waterline - 22));
        }
        let tall = (width / 5 + 22).min(height / 2);
        let palms = [Palm::new(tall, tall / 5, theme), Palm::new(tall * 4 / 5, -tall / 5, theme)];
        let bushes = [1, 2].map(|seed| bush(24 + width / 16, seed, theme));
        Self { theme, sky: Sky::new(width, horizon, daylight), ground, horizon, waterline, palms, bushes }
    }

    /// Draws the sky, the sea and the sand as they are at `seconds`.
    pub fn draw(&self, onto: &mut Pixmap, seconds: f32) {
        let (width, theme) = (self.ground.width(), self.theme);
        self.sky.draw(onto, seconds);
        onto.draw(&self.ground, 0, 0);
        let depth = self.waterline - self.horizon - 5;
        glints(onto, (0, self.horizon + 1), (width, depth), seconds, theme);
        if theme.sun_at.1 < 0.6 {
            for row in (0..depth).step_by(2) {
                let shimmer = ripple(seconds * 1.5 + row as f32 * 1.7, row);
                let half = ((theme.sun_radius_in(width) as f32 + 3.0 * shimmer) * (1.0 - 0.6 * noise(row, 5))) as i32;
                let middle = (theme.sun_at.0 * width as f32 + 4.0 * shimmer) as i32;
                onto.rect(middle - half, self.horizon + row, 2 * half, 1, theme.sun[usize::from(row % 6 == 4)]);
            }
        }
        for x in 0..width {
            let start = edge(x, self.waterline);
            surf(x, seconds, theme, |inland, colour| onto.set(x, start + inland, colour));
        }
    }

    /// Draws the palms that frame the view. They go in front of anything out at sea.
    pub fn draw_palms(&self, onto: &mut Pixmap, seconds: f32) {
        let (width, ground) = (self.ground.width(), self.waterline + 24);
        for ((palm, bush), x) in self.palms.iter().zip(&self.bushes).zip([width / 60 + 2, width - width / 60 - 3]) {
            palm.draw(onto, x, ground, seconds);
            onto.stand(bush, x, ground + 5);
        }
    }
}

/// The row at which the sand starts, in column `x`.
fn edge(x: i32, waterline: i32) -> i32 {
    waterline + (3.5 * ripple(x as f32 / 70.0, 3)).round() as i32
}

/// The colour of the beach here, `inland` pixels from the water: wet, then dry with wind ripples and grit.
pub fn sand(x: i32, y: i32, inland: f32, theme: &Theme) -> Colour {
    let [light, dry, damp, _] = theme.sand;
    let dune = ripple(x as f32 / 46.0 + 3.0 * ripple(y as f32 / 9.0, 7), y / 6);
    match noise(x, y) {
        _ if dither(x, y, (15.0 - inland) / 6.0) => damp,
        grit if grit < 0.008 => damp,
        grit if grit > 0.994 => light,
        _ if (y + (2.0 * ripple(x as f32 / 13.0, y / 12)) as i32) % 12 == 0 && dune > 0.1 => light,
        _ if dither(
            x,
            y,
            0.3 * ripple(y as f32 / 8.0 + 1.5 * ripple(x as f32 / 90.0, 8), 9) * ripple(x as f32 / 60.0, 10),
        ) =>
        {
            light
        }
        _ => dry,
    }
}

/// Scatters shells and pebbles over an area.
pub fn strew(onto: &mut Pixmap, (left, top): (i32, i32), (width, height): (i32, i32)) {
    let finds = ["shell", "pebble", "starfish"].map(icon);
    for (find, seed) in finds.iter().cycle().zip(0..width * height / 3600) {
        onto.draw(find, left + scatter(seed, 51, width), top + scatter(seed, 52, height));
    }
}

/// Light catching the waves over an area of sea.
pub fn glints(onto: &mut Pixmap, (left, top): (i32, i32), (width, height): (i32, i32), seconds: f32, theme: &Theme) {
    for glint in 0..width * height / 190 {
        let life = seconds * 0.35 + noise(glint, 61);
        let (born, age) = (life as i32, life.fract());
        let (x, y) = (left + scatter(glint, born, width), top + scatter(born, glint + 999, height));
        let length = ((3.0 + 6.0 * noise(glint, 62)) * 4.0 * age * (1.0 - age)) as i32;
        let colour = if glint % 4 == 0 { theme.foam } else { theme.sea[3] };
        onto.rect(x - length / 2 + (age * 4.0) as i32, y, length, 1, colour);
    }
}

/// One line of pixels through the surf, at right angles to the shore, `along` it. `set` is given each pixel's distance
/// inland from the water's edge.
pub fn surf(along: i32, seconds: f32, theme: &Theme, mut set: impl FnMut(i32, Colour)) {
    let swell = crate::motion::sin(seconds * 0.9 + 1.2 * ripple(along as f32 / 90.0, 71));
    let reach = (5.0 + 4.5 * swell + 1.6 * ripple(along as f32 / 9.0 + seconds * 0.4, 72)) as i32;
    let froth = 2 + (1.2 + 1.6 * ripple(along as f32 / 5.0 - seconds * 0.6, 73)) as i32;
    for inland in -4..=reach {
        let is_foam = inland > reach - froth || (inland == reach - froth - 2 && noise(along / 2, reach) < 0.35);
        set(inland, if is_foam { theme.foam } else { theme.sea[3] });
    }
    if ripple(along as f32 / 17.0 + seconds * 0.2, 74) > -0.2 {
        set(-7 - (2.5 * swell + 1.5 * ripple(along as f32 / 11.0, 75)) as i32, theme.foam);
    }
}
