//! A leaky bucket that can be asked without being spent, and overspent. The usual rate limiters do neither, and a code
//! is known to be wrong, and a run's size known, only afterwards.

use std::time::Duration;

use tokio::time::Instant;

#[derive(Clone, Copy)]
pub struct Rate {
    burst: u32,
    /// The time in which one comes back.
    interval: Duration,
}

impl Rate {
    /// `burst` at once, and after that `count` in each `period`.
    pub const fn new(burst: u32, count: u32, period: Duration) -> Self {
        Self { burst, interval: period.checked_div(count).expect("a rate is above zero") }
    }
}

pub struct Allowance {
    rate: Rate,
    whole_at: Instant,
}

impl Allowance {
    pub fn new(rate: Rate) -> Self {
        Self { rate, whole_at: Instant::now() }
    }

    pub fn has_any(&self) -> bool {
        self.has_any_at(Instant::now())
    }

    pub fn spend(&mut self, count: usize) {
        self.spend_at(Instant::now(), count);
    }

    /// Spends `count` if there is any left, and tells whether there was.
    pub fn try_spend(&mut self, count: usize) -> bool {
        let now = Instant::now();
        self.has_any_at(now).then(|| self.spend_at(now, count)).is_some()
    }

    fn has_any_at(&self, now: Instant) -> bool {
        self.whole_at <= now + self.rate.interval * (self.rate.burst - 1)
    }

    fn spend_at(&mut self, now: Instant, count: usize) {
        self.whole_at = self.whole_at.max(now) + self.rate.interval * count as u32;
    }

    pub fn is_whole(&self) -> bool {
        self.whole_at <= Instant::now()
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    fn drain(allowance: &mut Allowance) -> usize {
        std::iter::from_fn(|| allowance.try_spend(1).then_some(())).count()
    }

    #[tokio::test(start_paused = true)]
    async fn it_gives_its_burst_then_its_rate_and_saves_up_no_more_than_the_burst() {
        let mut allowance = Allowance::new(Rate::new(20, 2, Duration::from_secs(1)));
        assert_eq!(drain(&mut allowance), 20);
        sleep(Duration::from_secs(3)).await;
        assert_eq!(drain(&mut allowance), 6);
        sleep(Duration::from_secs(3600)).await;
        allowance.spend(30);
        sleep(Duration::from_secs(5)).await;
        assert_eq!(drain(&mut allowance), 0, "ten too many take five seconds to pay off");
    }
}
