//! Makes time pass faster for a [`Site`](blob_tests::Site), which shares the test's runtime and so its clock.

use std::{pin::pin, time::Duration};

use tokio::{
    task::yield_now,
    time::{advance, pause, resume, sleep},
};

/// About one tick of a game, so that none is skipped.
const STEP: Duration = Duration::from_millis(30);
/// Enough turns of the runtime for a message to reach a room, and for its answer to come back.
const TURNS_A_STEP: usize = 8;

/// Runs `work` while every timer, the server's and the test's, runs up to 30 times as fast. A busy machine gets a slower
/// clock and no more lag. The disk is no faster, so do not open or enter a room in here.
pub async fn quickly<T>(work: impl Future<Output = T>) -> T {
    quickly_unless(|| false, work).await
}

/// The same, but at the real pace whenever `is_delicate`.
pub async fn quickly_unless<T>(is_delicate: impl Fn() -> bool, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        tokio::select! {
            biased;
            result = &mut work => return result,
            () = let_messages_arrive() => {}
        }
        if is_delicate() {
            continue;
        }
        // A clock that stayed paused would leap ahead whenever a message was still in a socket.
        pause();
        advance(STEP).await;
        resume();
    }
}

async fn let_messages_arrive() {
    sleep(Duration::from_millis(1)).await;
    for _ in 0..TURNS_A_STEP {
        yield_now().await;
    }
}
