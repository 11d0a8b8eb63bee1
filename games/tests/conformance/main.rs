//! What every mission in the factory and every game in the catalog must do. A new one is tested as soon as it is listed.

mod games;
mod manual;
mod missions;
mod old_saves;
mod words;

use blob_games::Dice;
use blob_protocol::{
    Point, Value,
    screen::{Control, ControlKind},
};

/// One of `controls`, and a value that it takes.
fn random_use<'a>(controls: &'a [Control], dice: &mut Dice) -> Option<(&'a Control, Value)> {
    let control = controls.get(dice.below(controls.len().max(1) as u32) as usize)?;
    let value = match control.kind {
        ControlKind::Button => Value::Flag(true),
        ControlKind::Hold => Value::Flag(dice.chance(50)),
        ControlKind::Stick | ControlKind::Aim => {
            Value::Point(Point(dice.within(-1200..=1200), dice.within(-1200..=1200)))
        }
        ControlKind::Choice => {
            Value::Text(control.options[dice.below(control.options.len() as u32) as usize].id.to_string())
        }
        ControlKind::Number => Value::Number(dice.within(control.min?..=control.max?).into()),
    };
    Some((control, value))
}
