//! How many views a reader has yet to read.
//!
//! The buffers between us and a reader that has stalled can hold minutes of views, all of which it would have to get
//! through before it saw the present. So views are interleaved with numbered websocket pings, which every client
//! answers as it reads, and they stop while too many are unread.

const PROBE_EVERY: u64 = 20;
/// One second of a race, and two of anything else. A round trip of up to two thirds of that costs no frame.
const MOST_UNREAD: u64 = 60;

#[derive(Default)]
pub struct UnreadViews {
    sent: u64,
    /// `None` for a client that has never answered a probe, which then cannot be paced.
    read: Option<u64>,
}

impl UnreadViews {
    pub fn is_open(&self) -> bool {
        self.read.is_none_or(|read| self.sent - read < MOST_UNREAD)
    }

    /// The ping that asks whether everything so far has been read.
    pub fn probe(&self) -> Vec<u8> {
        self.sent.to_be_bytes().to_vec()
    }

    /// Counts a view, and returns the probe to send behind it if one is due.
    pub fn count_view(&mut self) -> Option<Vec<u8>> {
        self.sent += 1;
        self.sent.is_multiple_of(PROBE_EVERY).then(|| self.probe())
    }

    /// Takes a pong, and tells whether it was news. One that answers no probe is ignored.
    pub fn confirm(&mut self, pong: &[u8]) -> bool {
        let read = pong.try_into().ok().map(u64::from_be_bytes).filter(|&read| read <= self.sent);
        let is_news = read > self.read;
        self.read = self.read.max(read);
        is_news
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn views_stop_at_sixty_unread_and_go_on_when_they_have_been_read() {
        let mut window = UnreadViews::default();
        window.confirm(&window.probe());
        let mut probes = Vec::new();
        while window.is_open() {
            probes.extend(window.count_view());
        }
        assert_eq!((window.sent, probes.len()), (60, 3));
        for stray in [&b""[..], b"keepalive", &u64::MAX.to_be_bytes()] {
            window.confirm(stray);
            assert!(!window.is_open());
        }
        window.confirm(&probes[0]);
        assert!(window.is_open());
    }

    #[test]
    fn a_client_that_ignores_pings_is_not_starved() {
        let mut window = UnreadViews::default();
        (0..100).for_each(|_| drop(window.count_view()));
        assert!(window.is_open());
    }
}
