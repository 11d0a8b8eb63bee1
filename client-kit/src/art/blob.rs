//! The blobs. There are six colours and six hats, and no two of the first 36 seats have the same of both.

use blob_protocol::Seat;

use super::{
    noise,
    palette::{Colour, *},
    pixmap::Pixmap,
    sheet::Sheet,
};

thread_local! {
    static PARTS: Sheet = Sheet::parse(include_str!("../../sprites/blob.txt"));
}

/// Each colour's light, base and shade. The style sheet's `.seat-N` rules repeat them.
const COLOURS: [[Colour; 3]; 6] = [
    [CORAL, RED, CRIMSON],
    [SKY_2, SKY_0, COBALT],
    [LEMON, YELLOW, AMBER],
    [LEAF_0, LEAF_1, LEAF_2],
    [LILAC, VIOLET, PURPLE],
    [BLUSH, PINK, ROSE],
];
const HATS: [&str; 6] = ["hat.pirate", "hat.sailor", "hat.pineapple", "hat.straw", "hat.party", "hat.flower"];
/// How far a hat sinks onto the head.
const HAT_SINK: i32 = 5;

/// The class that gives an element a seat's colours.
pub fn class(seat: Seat) -> String {
    format!("seat-{}", seat.index() % COLOURS.len())
}

/// A seat's light, base and shade.
pub fn colours(seat: Seat) -> [Colour; 3] {
    COLOURS[seat.index() % COLOURS.len()]
}

/// The shape of the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    /// At rest.
    Stand,
    /// Landing, or breathing out.
    Squash,
    /// In the air.
    Stretch,
    /// Fallen over.
    Flat,
}

/// The face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Content.
    Calm,
    /// Mid-blink.
    Blink,
    /// Cheering.
    Happy,
    /// Concentrating.
    Keen,
    /// Sulking.
    Sad,
    /// Just tripped or been hit.
    Dizzy,
    /// Not here.
    Asleep,
}

impl Mood {
    /// The face alone.
    pub fn face(self, seat: Seat) -> Pixmap {
        let name = match self {
            Self::Calm => "face.calm",
            Self::Blink => "face.blink",
            Self::Happy => "face.happy",
            Self::Keen => "face.keen",
            Self::Sad => "face.sad",
            Self::Dizzy => "face.dizzy",
            Self::Asleep => "face.asleep",
        };
        part(name, seat)
    }
}

/// A seat's hat alone.
pub fn hat(seat: Seat) -> Pixmap {
    part(HATS[(seat.index() + seat.index() / COLOURS.len()) % HATS.len()], seat)
}

fn part(name: &str, seat: Seat) -> Pixmap {
    PARTS.with(|parts| parts[name].in_own_colours(colours(seat)))
}

/// One blob at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blob {
    /// Whose it is.
    pub seat: Seat,
    /// Its shape.
    pub pose: Pose,
    /// Its face.
    pub mood: Mood,
    /// Pixels by which the face is turned to the right.
    pub gaze: i32,
    /// Pixels above the ground.
    pub lift: i32,
    /// Whether it wears the crown in place of its hat.
    pub crowned: bool,
}

impl Blob {
    /// Standing still.
    pub fn new(seat: Seat, mood: Mood) -> Self {
        Self { seat, pose: Pose::Stand, mood, gaze: 0, lift: 0, crowned: false }
    }

    /// Breathing and blinking at `seconds`, out of step with the others.
    pub fn idle(seat: Seat, mood: Mood, seconds: f32) -> Self {
        let own = seconds + 7.0 * noise(seat.index() as i32, 1);
        let blinks = matches!(mood, Mood::Calm | Mood::Keen) && own % 3.3 < 0.13;
        let slumped = matches!(mood, Mood::Sad | Mood::Asleep);
        let pose = if (own % 1.5 < 0.2) != slumped { Pose::Squash } else { Pose::Stand };
        Self { pose, ..Self::new(seat, if blinks { Mood::Blink } else { mood }) }
    }

    /// Part of the way, from 0 to 1, through a hop of `height` pixels. Larger values repeat it.
    pub fn hopping(self, part: f32, height: f32) -> Self {
        const CROUCH: f32 = 0.22;
        let flight = (part.rem_euclid(1.0) - CROUCH) / (1.0 - CROUCH);
        if flight < 0.0 {
            return Self { pose: Pose::Squash, ..self };
        }
        let pose = if flight < 0.45 { Pose::Stretch } else { Pose::Stand };
        Self { pose, lift: (4.0 * height * flight * (1.0 - flight)) as i32, ..self }
    }

    /// The sprite, always the same size, standing on its bottom edge.
    pub fn sprite(self) -> Pixmap {
        const WIDTH: i32 = 34;
        const HEIGHT: i32 = 35;
        let body = match self.pose {
            Pose::Stand => "body.stand",
            Pose::Squash => "body.squash",
            Pose::Stretch => "body.stretch",
            Pose::Flat => "body.flat",
        };
        let (body, mut art) = (part(body, self.seat), Pixmap::new(WIDTH, HEIGHT));
        let top = HEIGHT - body.height();
        art.stand(&body, WIDTH / 2, HEIGHT);
        let face = self.mood.face(self.seat);
        art.draw(&face, (WIDTH - face.width()) / 2 + self.gaze, top + body.height() * 2 / 5);
        let hat = if self.crowned { part("hat.crown", self.seat) } else { hat(self.seat) };
        art.stand(&hat, WIDTH / 2, top + HAT_SINK);
        art
    }

    /// The sprite as a ghost: pale, with a hem that ripples as `seconds` pass. It keeps its hat and its face.
    pub fn ghost(self, seconds: f32) -> Pixmap {
        let (body, [light, base, shade]) = (Self { pose: Pose::Stand, ..self }.sprite(), colours(self.seat));
        let (waist, hat_brim) = (body.height() - 6, body.height() - 17);
        let is_cloth = |x: i32, y: i32| {
            body.get(x, waist) != CLEAR
                && y < waist + 5 + [0, 1, 2, 3, 3, 2, 1, 0][(x + (seconds * 8.0) as i32).rem_euclid(8) as usize]
        };
        Pixmap::from_fn(body.width(), body.height() + 3, |x, y| match body.get(x, y) {
            _ if y >= waist && !is_cloth(x, y) => CLEAR,
            _ if y >= waist && !(is_cloth(x - 1, y) && is_cloth(x + 1, y) && is_cloth(x, y + 1)) => INK,
            _ if y >= waist => {
                if is_cloth(x, y + 3) {
                    WHITE
                } else {
                    light
                }
            }
            colour if y >= hat_brim && (colour == light || colour == base) => WHITE,
            colour if y >= hat_brim && colour == shade => light,
            colour => colour,
        })
    }

    /// Draws the blob and its shadow, with the ground here.
    pub fn draw(self, onto: &mut Pixmap, x: i32, ground: i32) {
        onto.shade_ellipse(x, ground - 1, 13 - self.lift / 3, 3, Colour::shaded);
        onto.stand(&self.sprite(), x, ground - self.lift);
    }

    /// The same at twice the size.
    pub fn draw_large(self, onto: &mut Pixmap, x: i32, ground: i32) {
        onto.shade_ellipse(x, ground - 2, 26 - self.lift / 2, 5, Colour::shaded);
        onto.stand(&self.sprite().doubled(), x, ground - 2 * self.lift);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blobs_can_be_told_apart_without_colour() {
        let outlines =
            Vec::from_iter(Seat::all(6).map(|seat| Blob::new(seat, Mood::Calm).sprite().recoloured(|_| INK)));
        for (index, outline) in outlines.iter().enumerate() {
            assert!(!outlines[..index].contains(outline));
        }
    }

    #[test]
    fn no_two_seats_look_the_same() {
        let blobs = Vec::from_iter(Seat::all(36).map(|seat| Blob::new(seat, Mood::Calm).sprite()));
        assert!(blobs.iter().enumerate().all(|(index, blob)| !blobs[..index].contains(blob)));
    }

    #[test]
    fn the_style_sheet_gives_each_seat_its_blobs_colours() {
        let css: String = include_str!("../../../server/web/styles/base.css").split_whitespace().collect();
        for (seat, colours) in Seat::all(6).zip(COLOURS) {
            let [light, base, shade] = colours.map(|colour| u32::from_be_bytes(colour.rgba()) >> 8);
            let rule = format!(".{}{{--light:#{light:06x};--own:#{base:06x};--shade:#{shade:06x};", class(seat));
            assert!(css.contains(&rule), "{rule}");
        }
    }
}
