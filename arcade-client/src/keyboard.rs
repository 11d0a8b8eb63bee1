//! Turns key events into moves, on any layout.

use blob_client_kit::arcade::Keys;
use blob_protocol::Move;

/// The move that a key stands for. Its place on the keyboard comes first: AZERTY's digit row types symbols, and a
/// numpad without NumLock types `End`. What it types comes second, for keyboards that report no places.
pub fn read(keys: Keys, code: &str, key: &str) -> Option<Move> {
    if keys == Keys::Digits {
        let digit = |name: &str| Move::DIGITS.get(name.parse::<usize>().ok().filter(|_| name.len() == 1)?).copied();
        return code.strip_prefix("Digit").or(code.strip_prefix("Numpad")).and_then(digit).or_else(|| digit(key));
    }
    let direction = |name: &str| match name {
        "ArrowUp" | "KeyW" | "Numpad8" => Some(Move::Up),
        "ArrowDown" | "KeyS" | "Numpad2" => Some(Move::Down),
        "ArrowLeft" | "KeyA" | "Numpad4" => Some(Move::Left),
        "ArrowRight" | "KeyD" | "Numpad6" => Some(Move::Right),
        _ => None,
    };
    direction(code).or_else(|| direction(key))
}

/// What a key that is no move can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Pause,
    Restart,
}

/// P and R go by their place too, as many layouts have no such letters. One that has them elsewhere gets them there, or
/// Dvorak's P, which lies in R's place, would throw a run away.
pub fn shortcut(code: &str, key: &str) -> Option<Shortcut> {
    let named = |name: &str| match name {
        "p" | "P" | "KeyP" | "Escape" => Some(Shortcut::Pause),
        "r" | "R" | "KeyR" => Some(Shortcut::Restart),
        _ => None,
    };
    named(key).or_else(|| named(code))
}

/// The keys that are down. `repeat` cannot be trusted with several of them, so a held key is known by this.
#[derive(Default)]
pub struct Held(Vec<String>);

impl Held {
    /// Tells whether this is a new press.
    pub fn press(&mut self, code: &str) -> bool {
        let is_new = self.0.iter().all(|held| held != code);
        self.0.extend(is_new.then(|| code.to_owned()));
        is_new
    }

    pub fn release(&mut self, code: &str) {
        self.0.retain(|held| held != code);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_is_the_same_on_azerty_with_or_without_shift_and_on_a_numpad_with_or_without_numlock() {
        let numpad =
            ["Insert", "End", "ArrowDown", "PageDown", "ArrowLeft", "Clear", "ArrowRight", "Home", "ArrowUp", "PageUp"];
        for (digit, symbol) in "à&é\"'(-è_ç".chars().enumerate() {
            let (row, pad, typed) = (format!("Digit{digit}"), format!("Numpad{digit}"), digit.to_string());
            for (code, key) in
                [(&*row, &*symbol.to_string()), (&row, &typed), (&pad, &typed), (&pad, numpad[digit]), ("", &typed)]
            {
                assert_eq!(read(Keys::Digits, code, key), Some(Move::DIGITS[digit]), "{code} {key}");
            }
        }
        assert_eq!(
            [("NumpadAdd", "+"), ("F1", "F1"), ("ArrowUp", "ArrowUp")].map(|(c, k)| read(Keys::Digits, c, k)),
            [None; 3]
        );
    }

    #[test]
    fn wasd_is_a_place_on_the_keyboard() {
        let read = |(code, key)| read(Keys::Arrows, code, key);
        assert_eq!(
            [("KeyW", "z"), ("", "ArrowLeft"), ("KeyZ", "w")].map(read),
            [Some(Move::Up), Some(Move::Left), None]
        );
    }

    #[test]
    fn p_pauses_and_r_restarts_on_russian_greek_korean_and_dvorak_keyboards() {
        for (code, key) in
            [("KeyP", "з"), ("KeyP", "π"), ("KeyP", "Process"), ("KeyR", "p"), ("", "P"), ("Escape", "Escape")]
        {
            assert_eq!(shortcut(code, key), Some(Shortcut::Pause), "{code} {key}");
        }
        assert_eq!([("KeyR", "к"), ("KeyO", "r")].map(|(code, key)| shortcut(code, key)), [Some(Shortcut::Restart); 2]);
        assert_eq!(shortcut("KeyH", "р"), None);
    }

    #[test]
    fn a_held_key_counts_once_whatever_other_keys_do() {
        let mut held = Held::default();
        assert_eq!(["Digit1", "Digit2", "Digit1"].map(|code| held.press(code)), [true, true, false]);
        held.release("Digit1");
        assert_eq!(["Digit1", "Digit2"].map(|code| held.press(code)), [true, false]);
    }
}
