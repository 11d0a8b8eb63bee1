//! Bars and rows of hearts.

use blob_client_kit::{
    art::icon,
    markup::{Element, div, fitted, picture},
    text,
};
use blob_protocol::screen::Meter;

use super::Phone;

/// The bars, and then the others in one row.
pub fn meters(phone: &Phone, meters: &[Meter]) -> Vec<Element> {
    let drawn = |is_bar| meters.iter().filter(move |it| it.sprites.is_none() == is_bar).map(|it| meter(phone, it));
    drawn(true).chain(drawn(false).next().map(|_| div("status").children(drawn(false)))).collect()
}

pub fn meter(phone: &Phone, Meter { value, most, label, sprites, owner }: &Meter) -> Element {
    let meaning = text::compose(label, &[], &[], &[*value, *most]).text();
    let meter = match sprites {
        Some((sprite, _)) if *most == 0 => div("icons count-of").child(icon(sprite)).child(meaning),
        Some((full, empty)) => {
            picture((0..*most).map(|count| icon(if count < *value { full } else { empty })), &meaning)
        }
        None => {
            let bar = div("").variable("--percent", (100 * value / most.max(&1)) as i32);
            div("progress").attribute("role", "img").attribute("aria-label", &meaning).child(bar)
        }
    };
    match owner {
        Some(owner) => div("side").child(fitted(phone.room.say(owner, ""))).child(meter),
        None => meter,
    }
}
