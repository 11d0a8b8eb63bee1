//! The riders on their spouts, what each says, and the sneeze.

use blob_client_kit::{
    art::{
        Colour, Pixmap,
        blob::{self, Blob, Mood, Pose},
        noise,
        palette::*,
        ripple,
        theme::Daylight,
    },
    markup::div,
    text,
};
use blob_games::missions::blowhole::{
    MARK, TOP,
    view::{BlowholeView, Phase, Ride, RiderView},
};

use super::{
    LET_GO, RETURN, SNEEZE,
    cove::{BACK, Cove, MAST, TAIL, row},
    sprite,
};
use crate::kit::{
    crowd::{self, Spot},
    cue::{Cue, Event},
    glide::Glide,
    nature,
    shot::{Shot, WIDTH},
    sparks,
};

/// The seconds that someone who was sneezed away takes to fall back.
pub const FALLING: f32 = 0.6;
/// The part of the whale's back that riders stand on.
const DECK: (i32, i32) = (62, 424);

pub struct Blowhole {
    cove: Cove,
    /// The row of each rider's feet.
    rows: Vec<Glide>,
}

impl Blowhole {
    pub fn new(view: &BlowholeView, daylight: Daylight) -> Self {
        Self { cove: Cove::new(daylight), rows: vec![Glide::default(); view.riders.len()] }
    }

    pub fn draw(&mut self, view: &BlowholeView, shot: &mut Shot) {
        let (has_sneezed, top) = (matches!(view.phase, Phase::Sneezing | Phase::Landing), row(view.height));
        let sneeze = shot.recent().find(|(cue, _)| matches!(cue, Cue::Mission(Event { what: SNEEZE, .. })));
        let tickle = (!has_sneezed).then_some(view.height as f32 / (u32::from(TOP) * MARK) as f32);
        self.cove.draw(shot, tickle, sparks::shake(sneeze.map(|(_, age)| age.min(1.0))));
        let clap = i32::from(has_sneezed) * ((shot.seconds * 10.0) as i32 % 2) * 2;
        shot.picture.stand(&sprite("seal").doubled(), TAIL.0, TAIL.1 + 4 - clap);
        draw_hint(shot.picture, (TAIL.0, TAIL.1 - 32), view.seal, [STEEL, INK], 2, view.has_disproved(view.seal));
        if has_sneezed {
            shot.picture.rect(MAST, top - 1, DECK.1 - MAST, 4, INK);
            shot.picture.rect(MAST, top, DECK.1 - MAST, 2, RED);
        }
        let count = view.riders.len() as i32;
        let (pitch, scale) = (((DECK.1 - DECK.0) / count).min(100), if count <= 5 { 2 } else { 1 });
        let spot = |index: i32| {
            let x = (DECK.0 + DECK.1 + pitch * (2 * index + 1 - count)) / 2;
            Spot { x, ground: BACK, width: if count > 8 { 2 * pitch - 2 } else { pitch - 2 }, scale }
        };
        for ((rider, feet), index) in view.riders.iter().zip(&mut self.rows).zip(0..) {
            let home = spot(index);
            draw_claim(shot.picture, view, rider, home, if count > 8 { 1 } else { 2 });
            let (goal, lag) = match rider.ride {
                Ride::Waiting => (BACK, 0.15),
                Ride::On if has_sneezed && view.phase == Phase::Landing => (-200, 0.7),
                Ride::On => (top - 4, 0.05),
                Ride::Off(mark) => (row(u32::from(mark) * MARK), 0.1),
            };
            let ground = feet.follow(goal as f32, shot.elapsed, lag).round() as i32;
            draw_rider(shot, view, rider, Spot { ground, ..home });
            let score = crowd::figures(&rider.score.to_string(), WHITE);
            let score = if count > 8 { score } else { score.doubled() };
            shot.picture.draw(&score, home.x - score.width() / 2, BACK + 3);
            shot.hang(
                shot.tag(rider.seat),
                home.x,
                BACK + 4 + score.height() + index % 2 * 18 * i32::from(count > 8),
                home.width,
            );
        }
        for (rider, index) in view.riders.iter().zip(0..) {
            if rider.ride == Ride::On && view.phase == Phase::Sneezing {
                draw_spray(shot.picture, spot(index), top, shot.seconds);
            }
        }
        // One cry at a time can be read.
        if let Some(index) = view.riders.iter().position(|rider| rider.is_shouting && !has_sneezed) {
            let Spot { x, scale, .. } = spot(index as i32);
            let feet = if let Ride::Off(mark) = view.riders[index].ride { row(u32::from(mark) * MARK) } else { BACK };
            shot.hang(div("chip").child(text::get("blowhole.jump")), x, (feet - 30 * scale - 16).max(58), WIDTH / 6);
        }
        if view.height > 0 {
            let mark = crowd::figures(&view.mark().to_string(), if has_sneezed { WHITE } else { YELLOW }).doubled();
            shot.picture.disc(MAST, top, 17, INK);
            shot.picture.disc(MAST, top, 16, WHITE);
            shot.picture.disc(MAST, top, 14, if has_sneezed { RED } else { COBALT });
            shot.picture.centre(&mark, MAST, top);
        }
    }
}

/// What a rider has said hangs at that height until the sneeze.
fn draw_claim(onto: &mut Pixmap, view: &BlowholeView, rider: &RiderView, home: Spot, size: i32) {
    let [light, ..] = blob::colours(rider.seat);
    match (view.phase, rider.claim) {
        (Phase::Telling | Phase::Boarding, Some(claim)) => {
            draw_hint(onto, (home.x, home.top()), claim, [light, INK], size, false)
        }
        (Phase::Riding, Some(claim)) => {
            let y = row(u32::from(claim.min(TOP)) * MARK);
            onto.centre(&crowd::figures(&claim.to_string(), light).at_scale(size), home.x, y);
        }
        _ => {}
    }
}

/// A bubble at the height of its number, on a string from this mouth.
fn draw_hint(
    onto: &mut Pixmap,
    (x, mouth): (i32, i32),
    hint: u8,
    [paper, ink]: [Colour; 2],
    size: i32,
    is_false: bool,
) {
    let mut bubble = Pixmap::new(17, 14);
    bubble.rect(0, 1, 17, 9, paper);
    bubble.rect(1, 0, 15, 11, paper);
    (0..3).for_each(|step| bubble.rect(6 + step, 11 + step, 5 - 2 * step, 1, paper));
    let figures = crowd::figures(&hint.to_string(), WHITE).recoloured(|it| if it == INK { CLEAR } else { ink });
    bubble.centre(&figures, 8, 5);
    let (bubble, y) = (bubble.outlined(INK), row(u32::from(hint.min(TOP)) * MARK).min(mouth - 6 * size));
    onto.shade(x, y, 1, mouth - y, |_, y, old| if y % 4 < 2 { paper } else { old });
    onto.centre(&bubble.at_scale(size), x, y);
    if is_false {
        onto.centre(&sprite("wrong"), x + 7 * size, y - 7 * size);
    }
}

fn draw_rider(shot: &mut Shot, view: &BlowholeView, rider: &RiderView, spot: Spot) {
    let (seat, Spot { x, mut ground, scale, .. }) = (rider.seat, spot);
    shot.picture.shade_ellipse(x, BACK - 1, 8 * scale, 2, |_| NIGHT_2);
    let returning = shot.progress(Cue::of(RETURN, seat), 2.0).map(|part| 2.0 * part / FALLING);
    let blob = match rider.ride {
        Ride::On if view.phase == Phase::Landing => Blob { pose: Pose::Stretch, ..Blob::new(seat, Mood::Dizzy) },
        Ride::On => {
            draw_spout(shot.picture, spot, shot.seconds);
            ground += (1.4 * (shot.seconds * 12.0 + x as f32).sin()) as i32;
            shot.blob(seat, Mood::Keen)
        }
        Ride::Off(_) => {
            ground += (1.4 * (shot.seconds * 3.0 + x as f32).sin()) as i32;
            let is_winner = shot.has_survived(seat) == Some(true);
            if is_winner { shot.cheering(seat) } else { shot.blob(seat, Mood::Happy) }
        }
        Ride::Waiting => match returning {
            Some(part @ ..1.0) => {
                ground = (BACK as f32 * part * part) as i32;
                Blob { pose: Pose::Stretch, ..Blob::new(seat, Mood::Dizzy) }
            }
            Some(_) => {
                sparks::stars(shot.picture, (x, BACK - 20 * scale), shot.seconds);
                Blob { pose: Pose::Flat, ..Blob::new(seat, Mood::Dizzy) }
            }
            None => shot.blob(seat, Mood::Calm),
        },
    };
    shot.picture.stand(&blob.sprite().at_scale(scale), x, ground - blob.lift);
    if rider.has_fibbed() {
        shot.picture.stand(&sprite("nose").at_scale(scale), x - 6 * scale, ground - blob.lift - 6 * scale);
    }
    if let Ride::Off(mark) = rider.ride {
        // Whoever lets go sits on a puff of cloud, which has their mark on it.
        let figures = crowd::figures(&mark.to_string(), YELLOW);
        shot.picture.centre(&sprite("cloud").at_scale(scale), x, ground + 3 * scale);
        shot.picture.centre(&figures.at_scale(scale), x, ground + 4 * scale);
        if let Some(part) = shot.progress(Cue::of(LET_GO, seat), 0.5) {
            sparks::burst(shot.picture, (x, ground), part, 22.0 * scale as f32, &[WHITE, SKY_3]);
        }
    }
    if view.phase == Phase::Landing && rider.ride == Ride::On {
        // All that is left of them is a twinkle, and their hat.
        let twinkle = (shot.seconds * 8.0 + x as f32) as i32 % 2 * 2 + 3;
        nature::line(shot.picture, (x - twinkle, 62), (x + twinkle, 62), 0, WHITE);
        nature::line(shot.picture, (x, 62 - twinkle), (x, 62 + twinkle), 0, WHITE);
        if ground < 0 {
            shot.picture.stand(
                &blob::hat(seat).at_scale(scale),
                x + (3.0 * (shot.seconds * 4.0).sin()) as i32,
                (-ground).min(BACK),
            );
        }
    }
    if let Some(hint) = rider.hint.filter(|&hint| view.has_disproved(hint)) {
        let [light, ..] = blob::colours(seat);
        draw_hint(shot.picture, (x + 14 * scale, BACK), hint, [light, INK], scale, true);
    }
}

/// A column of water from the whale's back to a rider's feet.
fn draw_spout(onto: &mut Pixmap, Spot { x, ground, scale, .. }: Spot, seconds: f32) {
    for y in ground..BACK {
        let half = 4 * scale + (1.6 * ripple(y as f32 / 5.0 + seconds * 14.0, x)) as i32;
        onto.shade(x - half - 1, y, 2 * half + 3, 1, |px, _, _| match px - x {
            across if across.abs() > half => SEA_0,
            across if noise(across / 2, (y + (seconds * 90.0) as i32) / 9) < 0.3 => WHITE,
            ..=1 => SKY_3,
            _ => SEA_3,
        });
    }
    for puff in -2..=2 {
        let radius = (3.0 * scale as f32 + 1.5 * ripple(seconds * 10.0, puff + x)) as i32;
        onto.disc(x + 4 * scale * puff, ground + scale + puff.abs(), radius, if puff % 2 == 0 { WHITE } else { SKY_3 });
    }
}

/// The sneeze hides a rider, so that one who let go just in time is never seen to fly.
fn draw_spray(onto: &mut Pixmap, Spot { x, scale, .. }: Spot, top: i32, seconds: f32) {
    for (colour, inset) in [(SEA_2, 0), (SKY_3, 1), (WHITE, 4)] {
        for puff in 0..20 {
            let y = BACK - 8 - (puff * 11 + (seconds * 200.0) as i32 % 11);
            let swell = if (y - top + 14 * scale).abs() < 24 * scale { 17 } else { 10 };
            onto.disc(
                x + (4.0 * ripple(puff as f32 + seconds * 9.0, x)) as i32,
                y - inset,
                swell * scale - inset,
                colour,
            );
        }
    }
}
