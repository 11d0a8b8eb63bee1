//! Days and weeks as the leaderboards count them: in UTC, and by the server's clock, since a device's may be wrong.

use blob_client_kit::{Millis, markup::Element, text};
use js_sys::Date;

const SECOND: Millis = 1000.0;
const MINUTE: Millis = 60.0 * SECOND;
const HOUR: Millis = 60.0 * MINUTE;
const DAY: Millis = 24.0 * HOUR;
const WEEK: Millis = 7.0 * DAY;
/// 1970 began on a Thursday.
const FIRST_MONDAY: Millis = 4.0 * DAY;

#[derive(Clone, Copy, Default)]
pub struct Calendar {
    /// How far the server's clock is ahead of this device's.
    skew: Millis,
}

impl Calendar {
    pub fn set(&mut self, server_now: Millis) {
        self.skew = server_now - Date::now();
    }

    /// Such as `2026-01-31`.
    pub fn today(self) -> String {
        date(self.now())
    }

    pub fn yesterday(self) -> String {
        date(self.now() - DAY)
    }

    /// "Ends in 3 h".
    pub fn end_of_day(self) -> Element {
        with_span("ends", left_of_day(self.now()))
    }

    pub fn end_of_week(self) -> Element {
        with_span("ends", left_of_week(self.now()))
    }

    fn now(self) -> Millis {
        Date::now() + self.skew
    }
}

/// The message `key` with `span` in it, rounded down so that it never promises more time than there is.
pub fn with_span(key: &str, span: Millis) -> Element {
    let units = [(2.0 * DAY, DAY, "span.days"), (HOUR, HOUR, "span.hours"), (2.0 * MINUTE, MINUTE, "span.minutes")];
    let (_, unit, name) = units.into_iter().find(|(from, ..)| span >= *from).unwrap_or((0.0, SECOND, "span.seconds"));
    text::fill(key, &[&text::count(name, (span / unit) as u32).text()]).class("timed")
}

fn date(moment: Millis) -> String {
    Date::new(&moment.into()).to_iso_string().slice(0, 10).into()
}

fn left_of_day(moment: Millis) -> Millis {
    DAY - moment.rem_euclid(DAY)
}

fn left_of_week(moment: Millis) -> Millis {
    WEEK - (moment - FIRST_MONDAY).rem_euclid(WEEK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_ends_at_midnight_utc_and_a_week_on_sunday_night() {
        text::speak_from_source("en", &["arcade"], "");
        let friday_evening = DAY + 20.5 * HOUR;
        let spans = [left_of_day(friday_evening), left_of_week(friday_evening), 59.9 * MINUTE, 119.9 * SECOND];
        let said = spans.map(|span| with_span("ends", span).text());
        assert_eq!(said, ["Ends in 3\u{a0}h", "Ends in 2 days", "Ends in 59\u{a0}min", "Ends in 119\u{a0}s"]);
    }
}
