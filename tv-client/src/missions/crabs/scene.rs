//! The parade, the true counts that follow it, and the players who watch.

use blob_client_kit::art::{
    Colour, Pixmap,
    blob::{Blob, Mood},
    icon,
    palette::*,
    theme::Daylight,
};
use blob_games::missions::crabs::{
    POINTS,
    parade::{ITEMS, Marcher},
    view::{Counter, CrabsView, Phase},
};

use super::{
    SCORED, TOTTED, since_king, sprite,
    town::{STREET, Town},
};
use crate::kit::{
    crowd::{self, Spot, figures},
    shot::{Shot, WIDTH},
    sparks, speech,
};

/// Where each lane's feet are, the nearest first.
const LANES: [i32; 2] = [156, 116];
const BODIES: [&str; 7] = ["crab", "turtle", "snail", "teapot", "strawberry", "boot", "duck"];

pub struct Census {
    town: Town,
    /// Every kind of marcher, at each of its two steps.
    marchers: Vec<[Pixmap; 2]>,
    king: [Pixmap; 2],
}

/// A body on its legs, with these of the [`ITEMS`].
fn dressed(body: u8, items: &[u8], step: i32) -> Pixmap {
    let (mut art, legs) = (Pixmap::new(26, 23), sprite(if body == 0 { "legs" } else { "shoes" }));
    art.stand(&if step == 0 { legs } else { legs.mirrored() }, 11, 23);
    art.stand(&sprite(BODIES[usize::from(body)]), 11, 21 - step);
    for &item in items {
        let (x, ground) = if item < 3 { (10, 11) } else { (20, 14) };
        art.stand(&icon(ITEMS[usize::from(item)]), x, ground - step);
    }
    art.doubled()
}

impl Census {
    pub fn new(daylight: Daylight) -> Self {
        let steps = |marcher: Marcher| [0, 1].map(|step| dressed(marcher.body(), &marcher.items(), step));
        let (marchers, [left, right]) = ((0..Marcher::KINDS).map(Marcher).map(steps).collect(), steps(Marcher(1)));
        Self { town: Town::new(daylight), marchers, king: [left.doubled(), right.doubled()] }
    }

    pub fn draw(&self, view: &CrabsView, shot: &mut Shot) {
        self.town.draw_castles(shot);
        let beat = (shot.seconds * 4.0) as usize % 2;
        if let Some(since) = since_king(view) {
            shot.picture.stand(&self.king[beat], WIDTH / 2 + 150, STREET.0 + 100 - 6 * since.min(15) as i32);
        }
        self.town.draw_ground(shot);
        for lane in [1, 0] {
            for (index, marcher) in view.marchers.iter().enumerate() {
                let (own, x) = view.march.place(index, view.clock);
                if own == lane as i32 {
                    shot.picture.shade_ellipse(x - 4, LANES[lane] - 2, 17, 2, |it| {
                        if it == STEEL { SLATE } else { it.shaded() }
                    });
                    let step = (view.clock.0 as usize / 5 + index / 2) % 2;
                    shot.picture.stand(&self.marchers[usize::from(marcher.0)][step], x, LANES[lane]);
                }
            }
        }
        match view.phase {
            // A snail is still hurrying after the parade, in no hat, so that nobody counts it.
            Phase::Answering => {
                shot.picture.stand(&dressed(2, &[], beat as i32), 60 + (shot.seconds * 6.0) as i32 % 360, 138)
            }
            Phase::Checking => draw_truths(shot.picture, view, beat as i32),
            Phase::Marching => {}
        }
        for (counter, spot) in view.counters.iter().zip(crowd::spots(view.counters.len(), 190, 235)) {
            draw_counter(shot, view, counter, spot);
        }
        if since_king(view).is_some() {
            sparks::confetti(shot.picture, shot.seconds);
        }
    }
}

/// For each thing that was asked, a crab that has it stands on a board which counts up to the answer.
fn draw_truths(onto: &mut Pixmap, view: &CrabsView, step: i32) {
    let mut truths = Vec::new();
    for answer in view.counters.iter().filter_map(|counter| counter.answer).take(ITEMS.len()) {
        truths.push((answer.item, answer.truth));
    }
    let pitch = (432 / truths.len().max(1) as i32).min(120);
    for (&(item, truth), index) in truths.iter().zip(0..) {
        let x = (WIDTH + pitch * (2 * index + 1 - truths.len() as i32)) / 2;
        onto.rect(x - 28, 117, 56, 40, INK);
        onto.rect(x - 27, 118, 54, 38, SAND_2);
        onto.rect(x - 27, 118, 54, 35, if view.clock.0 < TOTTED { SAND_0 } else { LEMON });
        onto.stand(&dressed(0, &[item], step), x + 4, 120);
        let shown = truth * view.clock.0.min(TOTTED) / TOTTED;
        onto.centre(&figures(&shown.to_string(), WHITE).doubled().doubled(), x, 137);
    }
}

fn draw_counter(shot: &mut Shot, view: &CrabsView, counter: &Counter, spot: Spot) {
    let (seat, now) = (counter.seat, view.clock.0);
    let won = counter.answer.filter(|_| now >= TOTTED).map(|answer| answer.won);
    let is_winner = since_king(view).is_some() && view.counters.iter().all(|other| other.score <= counter.score);
    let blob = match won {
        _ if is_winner => Blob { crowned: true, ..shot.cheering(seat) },
        Some(0) => shot.blob(seat, Mood::Sad),
        Some(won) if won == POINTS[0] => shot.cheering(seat),
        // Their eyes follow one marcher after another.
        None if view.phase == Phase::Marching => {
            Blob { gaze: (now as i32 + spot.x) / 4 % 5 - 2, ..shot.blob(seat, Mood::Keen) }
        }
        _ => shot.blob(seat, Mood::Calm),
    };
    spot.draw(shot.picture, blob);
    if let Some(answer) = counter.answer {
        let paper: Colour = won.map_or(WHITE, |won| [CORAL, PEACH, WHITE, LEMON, WHITE, LEAF_1][won as usize]);
        let words = match answer.guess {
            _ if now >= SCORED => format!("+{}", answer.won),
            Some(guess) => guess.to_string(),
            None => "-".into(),
        };
        let parts = [figures(&words, WHITE), icon(ITEMS[usize::from(answer.item)])];
        speech::draw_beside(shot.picture, spot, paper, &parts[..if now < SCORED { 2 } else { 1 }]);
    } else if counter.has_answered {
        speech::draw_beside(shot.picture, spot, WHITE, &[icon("tick")]);
    }
    let pending = counter.answer.filter(|_| now < SCORED).map_or(0, |answer| answer.won);
    crowd::draw_score(shot.picture, spot, counter.score - pending);
    shot.hang(shot.tag(seat), spot.x, spot.ground + 1, spot.width);
}
