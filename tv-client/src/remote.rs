//! A TV's remote has arrows and OK. So the arrows move between the buttons, and one of them always has the focus.

use blob_client_kit::browser::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

/// A control's left and right, then its top and bottom.
type Extent = [[f64; 2]; 2];

pub fn steer(key: &KeyboardEvent) {
    let Some(focused) = document().active_element() else { return };
    let (axis, sign) = match key.key().as_str() {
        // A long press on OK is one press.
        "Enter" if key.repeat() => return key.prevent_default(),
        "ArrowLeft" | "ArrowRight" if focused.tag_name() == "INPUT" => return,
        "ArrowLeft" => (0, -1.0),
        "ArrowRight" => (0, 1.0),
        "ArrowUp" => (1, -1.0),
        "ArrowDown" => (1, 1.0),
        _ => return,
    };
    let Ok(found) = document().query_selector_all("#cards button, #cards input, #cards a") else { return };
    let controls: Vec<HtmlElement> =
        (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect();
    let present = controls.iter().position(|control| **control == focused);
    let extents: Vec<Extent> = controls.iter().map(|control| extent(control)).collect();
    if let Some(next) = controls.get(present.map_or(0, |present| neighbour(&extents, present, axis, sign))) {
        key.prevent_default();
        let _ = next.focus();
    }
}

fn extent(element: &Element) -> Extent {
    let rect = element.get_bounding_client_rect();
    [[rect.left(), rect.right()], [rect.top(), rect.bottom()]]
}

/// The nearest control that way, best in line with the present one. Beyond the last it goes on in the page's order, so
/// that one arrow alone never gets stuck.
fn neighbour(controls: &[Extent], present: usize, axis: usize, sign: f64) -> usize {
    let own = controls[present];
    let cost = |other: &Extent| {
        let ahead = if sign > 0.0 { other[axis][0] - own[axis][1] } else { own[axis][0] - other[axis][1] };
        let ([from, to], [own_from, own_to]) = (other[1 - axis], own[1 - axis]);
        let aside = (from - own_to).max(own_from - to).max(0.0);
        (ahead > -1.0).then_some(ahead + 20.0 * aside + (from - own_from).abs() / 100.0)
    };
    let costs = controls.iter().enumerate().filter_map(|(index, other)| Some((index, cost(other)?)));
    let in_order = (present + if sign > 0.0 { 1 } else { controls.len() - 1 }) % controls.len();
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(in_order, |(index, _)| index)
}

/// Gives the focus to the screen's main button when nothing has it, as after a change of screen.
pub fn keep_focus() {
    let document = document();
    if document.active_element().is_none_or(|focused| focused.tag_name() == "BODY")
        && let Ok(Some(main)) = document.query_selector("#cards button.main")
    {
        let _ = main.unchecked_into::<HtmlElement>().focus();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_goes_to_the_control_that_lies_that_way() {
        // Two columns of two, in the page's order column by column.
        let grid = [(0.0, 0.0), (0.0, 30.0), (110.0, 0.0), (110.0, 30.0)].map(|(x, y)| [[x, x + 100.0], [y, y + 20.0]]);
        let moves = [(0, 0, 1.0), (0, 1, 1.0), (3, 0, -1.0), (3, 1, -1.0), (1, 1, 1.0), (3, 0, 1.0)];
        assert_eq!(moves.map(|(from, axis, sign)| neighbour(&grid, from, axis, sign)), [2, 1, 1, 2, 2, 0]);
    }
}
