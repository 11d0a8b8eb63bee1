//! Which key works which control on a computer. A key is known by the name that is shown for it.

use blob_protocol::screen::{Control, ControlKind, Style};

pub const SPACE: &str = "space";
pub const ENTER: &str = "enter";
pub const ERASE: &str = "⌫";
/// Left, right, up and down.
pub const ARROWS: [&str; 4] = ["←", "→", "↑", "↓"];
/// For the first, second and later of several buttons or options. They leave out W, A, S and D.
const NUMBERED: &str = "123456789ERTYUIOP";

/// The key at the place that a browser calls `code`. Going by place makes W, A, S and D arrows on any keyboard.
pub fn named(code: &str) -> &str {
    match code {
        "ArrowLeft" | "KeyA" => ARROWS[0],
        "ArrowRight" | "KeyD" => ARROWS[1],
        "ArrowUp" | "KeyW" => ARROWS[2],
        "ArrowDown" | "KeyS" => ARROWS[3],
        "Space" => SPACE,
        "Enter" | "NumpadEnter" => ENTER,
        "Backspace" => ERASE,
        "Minus" | "NumpadSubtract" => "-",
        _ => ["Digit", "Numpad", "Key"].into_iter().find_map(|prefix| code.strip_prefix(prefix)).unwrap_or(code),
    }
}

/// The key for the button or the option at `index`. Empty beyond the last.
pub fn numbered(index: usize) -> &'static str {
    NUMBERED.get(index..=index).unwrap_or_default()
}

/// The key of a button or a hold that is shown with `pads`. Empty if it has none.
pub fn of(control: &Control, pads: &[&Control]) -> &'static str {
    let has = |kind| pads.iter().any(|pad| pad.kind == kind);
    let pressed = || pads.iter().filter(|pad| matches!(pad.kind, ControlKind::Button | ControlKind::Hold));
    if control.style == Style::Small {
        return if has(ControlKind::Number) { "" } else { ENTER };
    }
    let Some(index) = pressed().position(|pad| pad.id == control.id) else { return "" };
    const SIDES: [&str; 4] = ["left", "right", "up", "down"];
    let is_side = |pad: &Control| SIDES.contains(&&*pad.id) && !has(ControlKind::Stick);
    match SIDES.iter().position(|&side| side == control.id) {
        Some(arrow) if !has(ControlKind::Stick) && !has(ControlKind::Aim) => ARROWS[arrow],
        _ if pressed().filter(|pad| !is_side(pad)).count() == 1 && !has(ControlKind::Aim) => SPACE,
        // A choice or a number has the digits.
        _ if has(ControlKind::Choice) || has(ControlKind::Number) => ["Z", "X", "C", "V", ""][index.min(4)],
        _ => numbered(index),
    }
}
