//! Times a page and a rank look-up on one board of 100,000 players, then of a million: `cargo bench -p blob-island`.

use std::time::Instant;

use blob_games::Dice;
use blob_island::store::{Day, Ladder, Period, PlayerId, Score, Sqlite, Store};
use blob_protocol::Secret;
use jiff::Timestamp;

const SIZES: [u32; 2] = [100_000, 1_000_000];
const SAMPLES: usize = 2000;

fn player(number: u32) -> PlayerId {
    PlayerId::of(&Secret::new(number.to_string()))
}

fn median_micros(mut work: impl FnMut(usize)) -> f64 {
    let time = |sample| {
        let start = Instant::now();
        work(sample);
        start.elapsed()
    };
    let mut times: Vec<_> = (0..SAMPLES).map(time).collect();
    times.sort();
    times[SAMPLES / 2].as_secs_f64() * 1e6
}

fn main() {
    // Wallnumber's scores are spread wide. Snake's are nearly all ties.
    for (board, highest) in [("wallnumber", 30_000), ("snake", 60)] {
        let folder = tempfile::tempdir().unwrap();
        let (store, mut dice, mut players) = (Sqlite::open(folder.path()).unwrap(), Dice::new(1), 0);
        let (board, at) = (board.parse().unwrap(), Timestamp::now());
        let ladder = Ladder::new(board, Period::All, Day::of(at));
        let [small, large] = SIZES.map(|size| {
            for batch in (players..size).collect::<Vec<_>>().chunks(50_000) {
                let score = |&number: &u32| {
                    let (run, name, replay) = (format!("{number:036}"), format!("Player {number}"), "{}".into());
                    let (player, score) = (player(number), dice.below(highest).min(dice.below(highest)));
                    (Score { run, board, challenge_day: None, player, name, score, ranked: true, replay }, at)
                };
                store.save(&batch.iter().map(score).collect::<Vec<_>>()).unwrap();
            }
            players = size;
            let (asking, mut cursors): (Vec<_>, _) =
                ((0..SAMPLES).map(|_| player(dice.below(size))).collect(), Vec::new());
            let rank = median_micros(|sample| cursors.push(store.standing(ladder, &asking[sample], 2).unwrap()[0].key));
            let page = median_micros(|sample| drop(store.page(ladder, Some(cursors[sample]), 20).unwrap()));
            println!("{board}, {size} players: page {page:.0} µs, rank {rank:.0} µs");
            [page, rank]
        });
        println!("{board}, ratio: page {:.2}, rank {:.2}", large[0] / small[0], large[1] / small[1]);
    }
}
