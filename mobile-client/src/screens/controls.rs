//! The screens that are played: pads, the orb and what goes with them.

use blob_client_kit::{
    art::{
        Pixmap, blend,
        blob::{Blob, Mood},
        icon,
        palette::*,
    },
    markup::{Element, Node, div, el, fitted, name, picture},
    motion, text,
};
use blob_games::island::{
    Foot, Job, PhoneView, Stage,
    hunt::{self, Hunting},
    locks::{self, Guiding},
    race::Running,
};
use blob_protocol::Seat;

use super::{Phone, hearts, lesson::lesson};
use crate::{pads::Pad, sensor::Steering};

/// `None` when the phone has nothing to play.
pub fn controls(phone: &Phone, view: &PhoneView) -> Option<Element> {
    let with_partner = |job: &str, partner: Seat| {
        let message = if phone.room.is_bot(partner) { format!("{job}.bot") } else { job.to_owned() };
        text::fill(&message, &[phone.room.name(partner)])
    };
    let is_practice = matches!(view.stage, Stage::Briefing { .. });
    let (prompt, status, pads) = match &view.job {
        Job::Watch | Job::Haunt { .. } => return None,
        Job::Run(Running { berth: Some(_), .. }) if !is_practice => return None,
        Job::Stroll => (text::fill("stroll", &[]), None, steer_and_tap(phone, "stroll", "arrow.up", false)),
        Job::Run(job) => match phone.holding {
            Some(is_down) => (text::fill("run.hold", &[]), Some(progress(job)), hold(is_down)),
            None => (text::fill("run", &[]), Some(progress(job)), feet(phone)),
        },
        Job::Solve(job) => {
            let pads = steer_and_tap(phone, "solve", "key", false).class("sideways");
            (with_partner("solve", job.partner), Some(cabinet(job.opened, job.lives)), pads)
        }
        Job::Guide(job) => (with_partner("guide", job.partner), Some(cabinet(job.opened, job.lives)), orb(phone, job)),
        Job::Hunt(job) => {
            let prompt = text::fill("hunt", &[phone.room.name(job.opponent)]);
            (prompt, Some(duel(phone, job)), steer_and_tap(phone, "hunt", "target", job.reloading))
        }
    };
    let splash = match (&view.stage, phone.feedback) {
        (Stage::Countdown { seconds_left, .. }, _) => {
            let is_levelling = phone.steering == Steering::Tilt && matches!(view.job, Job::Solve(_) | Job::Hunt(_));
            let advice = is_levelling.then(|| el("p", "").child(text::get("countdown.tilt")));
            Some(div("splash countdown").child(el("b", "").child(seconds_left.to_string())).children(advice))
        }
        (_, Some(feedback)) => {
            // Nothing may hide the orb, or the pads from someone who has just lost their rhythm.
            let is_strip = matches!(view.job, Job::Guide(_) | Job::Run(_)) || motion::is_reduced();
            Some(
                div("splash")
                    .class(feedback.name())
                    .class_if(is_strip, "strip")
                    .child(text::get(&format!("flash.{}", feedback.name()))),
            )
        }
        (_, None) => None,
    };
    let brief = if is_practice {
        lesson(phone, &view.job, prompt)
    } else {
        div("brief").child(el("p", "").child(prompt)).children(status)
    };
    Some(div("").child(brief).child(pads).children(splash))
}

fn pad(phone: &Phone, pad: Pad) -> Element {
    div("pad").attribute("id", pad.id()).class_if(phone.pads.is_held(pad), "held")
}

fn label(message: &str) -> Element {
    el("b", "").child(text::get(message))
}

fn feet(phone: &Phone) -> Element {
    let foot = |foot: Foot, art: Pixmap, message| {
        pad(phone, Pad::Foot(foot)).class_if(phone.last_foot == Some(foot), "resting").child(art).child(label(message))
    };
    let (left, right) =
        (foot(Foot::Left, icon("foot"), "run.left"), foot(Foot::Right, icon("foot").mirrored(), "run.right"));
    div("pads feet").child(left).child(right)
}

fn hold(is_down: bool) -> Element {
    let foot = icon("foot");
    let mut feet = Pixmap::new(2 * foot.width(), foot.height());
    feet.stand(&foot, foot.width() / 2, foot.height());
    feet.stand(&foot.mirrored(), foot.width() + foot.width() / 2, foot.height());
    let pad = div("pad").attribute("id", Pad::Hold.id()).class_if(is_down, "held");
    div("pads feet").child(pad.child(feet).child(label("run.hold.act")))
}

/// With tilt, the whole surface is the button. Without, a steering pad sits beside it.
fn steer_and_tap(phone: &Phone, job: &str, sprite: &str, reloading: bool) -> Element {
    let aim = phone.aim.unwrap_or_default();
    let knob = match job {
        "solve" => icon("lock"),
        "hunt" => beam(),
        _ => phone.room.seat().map(|seat| Blob::idle(seat, Mood::Calm, phone.seconds()).sprite()).unwrap_or_default(),
    };
    let field = div("field").child(div("knob").variable("--x", aim.0).variable("--y", aim.1).child(knob));
    let tap = pad(phone, Pad::Tap).class_if(reloading, "resting");
    let tap_label = |part: &str| if reloading { label("hunt.reloading") } else { label(&format!("{job}.{part}")) };
    if phone.steering == Steering::Tilt {
        return div("pads tilting").child(tap.child(div("gauge").child(field)).child(tap_label("tilt")));
    }
    let steer = pad(phone, Pad::Steer).child(field).child(label(&format!("{job}.touch")));
    div("pads steering").child(steer).child(tap.child(icon(sprite)).child(tap_label("act")))
}

fn beam() -> Pixmap {
    let mut art = Pixmap::new(19, 19);
    for (radius, colour) in [(9, AMBER), (8, YELLOW), (6, LEMON), (3, WHITE)] {
        art.disc(9, 9, radius, colour);
    }
    art
}

/// The orb says it three ways: colour, a mark and words.
fn orb(phone: &Phone, job: &Guiding) -> Element {
    let (ramp, mark, words) = match job.green {
        true => ([LEAF_0, LEAF_1, LEAF_1, LEAF_2], "mark.yes", "guide.green"),
        false => ([CORAL, RED, CRIMSON, PLUM], "mark.no", "guide.red"),
    };
    let mut art = Pixmap::new(54, 62);
    art.shade_ellipse(27, 57, 20, 4, |_| WOOD_1);
    art.shade_ellipse(27, 55, 19, 3, |_| WOOD_0);
    art.shade_ellipse(27, 51, 14, 3, |_| AMBER);
    art.disc(27, 26, 26, INK);
    art.disc(27, 26, 25, WHITE);
    art.shade(0, 0, 54, 54, |x, y, old| match old {
        WHITE => blend(&ramp, (((x - 20).pow(2) + (y - 18).pow(2)) as f32).sqrt() / 38.0, x, y),
        _ => old,
    });
    art.shade_ellipse(16, 11, 4, 2, |_| WHITE);
    art.centre(&icon(mark).doubled().outlined(INK), 27, 27);
    let orb = pad(phone, Pad::Now).class(if job.green { "green" } else { "red" });
    let words = div("words").child(el("p", "").child(text::get(words))).child(label("guide.act"));
    div("pads").child(orb.child(art.outlined(INK)).child(words))
}

fn progress(job: &Running) -> Element {
    div("progress").child(div("").variable("--percent", (100 * job.steps / job.distance) as i32))
}

fn cabinet(opened: u8, lives: u8) -> Element {
    let locks = (0..locks::LOCKS).map(|lock| icon(if lock < opened { "lock.open" } else { "lock.waiting" }));
    div("status").child(hearts(lives, locks::LIVES)).child(picture(locks, &text::count("opened", opened.into()).text()))
}

fn duel(phone: &Phone, job: &Hunting) -> Element {
    let side = |who: Node, lives| div("side").child(fitted(who)).child(hearts(lives, hunt::LIVES));
    div("status")
        .child(side(name(text::get("hunt.you")).into(), job.lives))
        .child(side(name(phone.room.name(job.opponent)).into(), job.opponent_lives))
}
