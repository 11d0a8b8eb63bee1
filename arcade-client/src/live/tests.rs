use blob_protocol::{Seed, Stamped};

use super::*;

pub fn run(moves: &[Stamped], tick: u32) -> Run {
    let (run, game, board, moves) = ("r".into(), "wallnumber".into(), String::new(), moves.to_vec());
    Run {
        run,
        game,
        level: None,
        board,
        seed: Seed(42),
        moves,
        tick,
        paused: false,
        costly: false,
        free_pauses: 3,
        patience_ms: 600_000,
        time_left_ms: 3_600_000,
        day: None,
    }
}

fn begun() -> Live {
    let mut live = Live::new(&run(&[], 0), None).unwrap();
    live.acked(0.0, 0);
    live.take_messages();
    live
}

fn sent(live: &mut Live) -> Vec<String> {
    live.take_messages().iter().map(|message| message.encode().replace('"', "").replace("run:r,", "")).collect()
}

#[test]
fn the_same_timed_keys_give_the_same_run_at_30_60_and_144_frames_a_second() {
    let [slow, usual, fast] = [30, 60, 144].map(|rate| {
        let mut live = begun();
        let mut keys = (1..200).map(|key| (f64::from(key) * 217.3, Move::DIGITS[key as usize * 7 % 10])).peekable();
        for frame in 1..=200 * rate {
            let now = f64::from(frame) * 1000.0 / f64::from(rate);
            while let Some((at, key)) = keys.next_if(|&(at, _)| at <= now) {
                live.press(at, key);
            }
            live.advance(now);
        }
        assert!(live.play.is_over() && live.play.moves().len() > 20);
        (live.play.moves().to_vec(), live.play.view())
    });
    assert!(slow == usual && usual == fast);
}

#[test]
fn keys_count_at_once_without_a_connection_and_are_sent_when_it_is_back() {
    let mut live = begun();
    live.press(110.0, Move::D3);
    live.report();
    live.disconnected();
    live.press(210.0, Move::D7);
    assert_eq!(live.play.view().decode::<serde_json::Value>().unwrap()["speed"], 3);
    assert!(live.reconnected(&run(&[Stamped(3, Move::D3)], 3)));
    assert_eq!(sent(&mut live), ["{type:moves,from:1,moves:[[6,7]],tick:6}"]);
}

#[test]
fn a_reload_keeps_the_moves_that_had_not_got_across_and_comes_back_paused() {
    let mut live = begun();
    [(110.0, Move::D3), (210.0, Move::D7)].into_iter().for_each(|(at, key)| live.press(at, key));
    let mut reloaded = Live::new(&run(&[Stamped(3, Move::D3)], 3), Some(live.unsent())).unwrap();
    assert_eq!((reloaded.play.view(), reloaded.free_pauses), (live.play.view(), 2));
    assert_eq!(
        sent(&mut reloaded),
        ["{type:moves,from:1,moves:[[6,7]],tick:6}", "{type:run_pause,tick:6,paused:true}"]
    );
}

#[test]
fn pausing_and_resuming_does_not_start_a_run_before_the_server_has() {
    let mut live = Live::new(&run(&[], 0), None).unwrap();
    live.pause(0.0);
    live.resume(10.0);
    assert_eq!(live.clock, Clock::Starting);
}

#[test]
fn neither_a_pause_nor_a_frozen_page_plays_on_unseen() {
    let mut live = begun();
    live.pause(310.0);
    live.press(5000.0, Move::D3);
    live.resume(9000.0);
    [9300.0, 9610.0].into_iter().for_each(|now| live.advance(now));
    assert_eq!((live.play.tick(), live.play.moves().len()), (Ticks(9), 0));
    live.advance(20_000.0);
    assert_eq!(live.play.tick(), Ticks(21));
}

#[test]
fn a_pause_that_began_and_ended_offline_is_declared_on_the_return() {
    let mut live = begun();
    live.pause(110.0);
    live.resume(80_000.0);
    live.disconnected();
    assert!(live.reconnected(&run(&[], 0)));
    let pause = |paused| format!("{{type:run_pause,tick:3,paused:{paused}}}");
    assert_eq!(sent(&mut live), ["{type:moves,from:0,moves:[],tick:3}".into(), pause(true), pause(false)]);
    assert_eq!(live.free_pauses, 2);
}

#[test]
fn the_wait_after_a_game_that_ended_offline_is_declared_before_its_last_tick() {
    let mut live = begun();
    live.play.play_out();
    assert!(live.reconnected(&run(&[], 0)));
    let last = live.play.tick().0;
    let moves = |tick| format!("{{type:moves,from:0,moves:[],tick:{tick}}}");
    let pause = |paused| format!("{{type:run_pause,tick:{},paused:{paused}}}", last - 1);
    assert_eq!(sent(&mut live), [moves(last - 1), pause(true), pause(false), moves(last)]);
}

#[test]
fn a_run_that_was_cut_short_becomes_the_one_that_the_server_scored() {
    let (mut live, mut heard) = (begun(), begun());
    heard.press(110.0, Move::D3);
    heard.play.play_out();
    [(110.0, Move::D3), (210.0, Move::D7)].into_iter().for_each(|(at, key)| live.press(at, key));
    live.cut_short(1);
    assert_eq!(live.play.view(), heard.play.view());
}
