// Puts runs on the leaderboards without a page.
import { LEVEL_1, replaySnake, TICKS_A_CELL } from "./arcade.js";
import { Puppet } from "./puppet.js";
import { until } from "./screen.js";

export const keyOf = (name) => `${name}'s sixteen characters`;

/** `plan` is given the run's seed, and returns its moves and its last tick. */
async function store(venue, game, name, plan) {
  const player = await Puppet.enter(venue.port, { type: "solo", game, name, player_key: keyOf(name) });
  const { run, seed } = await until(() => player.last.run);
  const { moves, tick } = plan(seed);
  player.send({ type: "moves", run, from: 0, moves: [], tick: 0 });
  await until(() => player.last.acked);
  if (tick) await venue.passTime(player.last.welcome.code, Math.floor(tick / 30));
  player.send({ type: "moves", run, from: 0, moves, tick });
  const result = await until(() => player.last.result);
  player.send({ type: "leave" });
  return result;
}

/** Solves Spring's first level in 32 steps. */
export function storeSolution(venue, name) {
  return store(venue, "spring", name, () => ({ moves: LEVEL_1.map((move) => [0, move]), tick: 0 }));
}

/** Eats at least 15 apples, in laps that go down the apple's column and back round the lawn's left edge. */
export function storeBronze(venue, name) {
  return store(venue, "snake", name, (seed) => {
    const moves = [];
    const verdict = (...flags) => replaySnake(seed, moves, ...flags);
    let tick = 0;
    const go = (legs) => {
      for (const [way, cells] of Object.entries(legs)) {
        moves.push([tick, way]);
        tick += cells * TICKS_A_CELL;
      }
    };
    const [x, y] = verdict("--at", "0").state.body[0];
    go({ left: x, up: y });
    for (let now; (now = verdict("--at", String(tick))).score < 15 && !now.over; ) {
      const across = Math.max(now.state.apple[0], 1);
      go({ right: across, down: 19, left: across, up: 19 });
    }
    return { moves, tick: verdict().tick };
  });
}
