// Plays the arcade games through their pages, by keyboard or by touch.
import { execFileSync } from "node:child_process";

import { until } from "./screen.js";
import { BINARY } from "./venue.js";

export const TICKS_A_CELL = 5;
/** What the server's own command makes of a replay. */
export const native = (file, ...flags) => execFileSync(BINARY, ["replay", "-", ...flags], { input: file, encoding: "utf8" }).trim();
export const replaySnake = (seed, moves, ...flags) =>
  JSON.parse(native(JSON.stringify({ format: 1, game: "snake", rules: 1, seed, moves }), ...flags));

const DIRECTIONS = { u: "up", d: "down", l: "left", r: "right" };
export const directions = (letters) => [...letters].map((letter) => DIRECTIONS[letter]);
export const LEVEL_1 = directions("lurrdrddllrddlrrrrrrrluuuruudlll");

export const byKeyboard = (screen) => (move) =>
  screen.page.keyboard.press(/\d/.test(move) ? `Digit${move}` : `Arrow${move[0].toUpperCase()}${move.slice(1)}`);

export function byKeypad(phone) {
  const places = {};
  return async (move) => {
    const box = (places[move] ??= await phone.page.locator(`[id="key.${move}"]`).boundingBox());
    await phone.tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  };
}

export const bySwipe = (phone) => async (move) => {
  const box = await phone.page.locator("#board").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const [dx, dy] = { up: [0, -60], down: [0, 60], left: [-60, 0], right: [60, 0] }[move];
  await phone.touch("touchStart", [{ x, y }]);
  await phone.touch("touchMove", [{ x: x + dx, y: y + dy }]);
  await phone.touch("touchEnd", []);
};

/** From the instruction card to a run in which keys count. */
export async function start(screen, origin, game, name) {
  await screen.page.goto(`${origin}/arcade?game=${game}`);
  await screen.page.getByLabel("Your name").fill(name);
  screen.last = {};
  await screen.page.getByRole("button", { name: "Play", exact: true }).click();
  await running(screen);
}

export async function running(screen) {
  await until(() => screen.last.acked);
  await screen.page.evaluate("window.drawNow?.()");
  await screen.page.getByText("Get ready").waitFor({ state: "detached" });
}

/** Runs in a page. Moves its clock on by a second, in steps that the game does not take for a freeze. */
function playASecond() {
  window.clock ??= { ahead: 0, real: performance.now.bind(performance) };
  performance.now = () => window.clock.real() + window.clock.ahead;
  for (let step = 0; step < 4; step++) {
    window.clock.ahead += 250;
    window.drawNow();
  }
}

/** Runs in a page. Holds its clock still but for `ticks`, which pass in steps that the game does not take for a freeze. */
function playTicks(ticks) {
  window.held ??= { at: performance.now(), running: performance.now.bind(performance) };
  performance.now = () => window.held.at;
  for (let left = ticks; left > 0; left -= 10) {
    window.held.at += (Math.min(left, 10) * 1000) / 30;
    window.drawNow();
  }
}

/** Runs in a page. Lets a clock that `playTicks` has held run on from where it stands. */
function letClockRun() {
  const { at, running } = window.held;
  const lost = running() - at;
  [performance.now, window.held] = [() => running() - lost, undefined];
}

/** Goes up a cell, then to the first apple's row, turns towards the apple, and runs on into the hedge. */
async function eatAnApple(screen, press) {
  const { body, apple } = replaySnake(screen.last.run.seed, [], "--at", "0").state;
  const [across, down] = [0, 1].map((axis) => apple[axis] - body[0][axis]);
  await screen.page.evaluate(playTicks, 0);
  for (const [way, cells] of [["up", 1], [down < 0 ? "up" : "down", Math.abs(down + 1)]]) {
    await press(way);
    await screen.page.evaluate(playTicks, cells * TICKS_A_CELL);
  }
  await press(across < 0 ? "left" : "right");
  await screen.page.evaluate(letClockRun);
}

/** Presses `moves` in turn, round and round, until the server has given its result. The run goes faster than life, and
 * the room's clock is moved on as far as keeps it ranked. */
export async function mash(screen, press, moves, movesASecond = 1) {
  const [begun, { code }] = [Date.now() - (screen.last.acked.tick / 30) * 1000, screen.last.welcome];
  // At this speed the end card comes up before the last taps are over.
  await screen.page.evaluate("addEventListener('click', (window.ignore = (click) => (click.preventDefault(), click.stopPropagation())), true)");
  for (let count = 0, passed = 0; !screen.last.result; ) {
    for (let left = movesASecond; left > 0; left--) await press(moves[count++ % moves.length]);
    const { acked } = screen.last;
    const ahead = Math.ceil(acked.tick / 30 + 1 - passed - (Date.now() - begun) / 1000);
    // A solo room ends with its run.
    if (ahead > 0) await screen.venue.passTime(code, ahead).catch(() => until(() => screen.last.result));
    passed += Math.max(ahead, 0);
    await screen.page.evaluate(playASecond);
    await until(() => screen.last.result || screen.last.acked.tick > acked.tick);
  }
  await screen.page.evaluate("removeEventListener('click', ignore, true)");
}

/** Ways to bring each game to its end. */
export const PLAYERS = {
  wallnumber: (screen, press) => mash(screen, press, [..."0123456789"], 20),
  fire: (screen, press) => mash(screen, press, directions("llrr")),
  snake: eatAnApple,
  "spring-1": async (screen, press) => {
    for (const move of LEVEL_1) await press(move);
  },
};

/** Makes the page believe that its tab is hidden, or shown again. */
export function setHidden(screen, hidden) {
  return screen.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Closes the page's connections, lets no new one through, and waits until the page says so. */
export async function goOffline(screen, proxy) {
  proxy.reset();
  proxy.cut();
  await screen.shows("Offline.");
}

export async function goOnline(screen, proxy) {
  proxy.reset();
  await screen.page.evaluate("dispatchEvent(new Event('online'))");
}

/** Moves on the room's clock, and the page's time of day. */
export async function passTime(screen, seconds) {
  await screen.venue.passTime(screen.last.welcome.code, seconds);
  await screen.page.evaluate((ahead) => {
    const { now } = Date;
    Date.now = () => now() + ahead;
  }, seconds * 1000);
}

/** The names and scores on a leaderboard, as the page lists them. */
export function listed({ page }, within = "#panel") {
  const read = (rows) => rows.map((row) => `${row.querySelector("bdi").textContent} ${row.querySelector("b").textContent}`);
  return page.locator(`${within} .entry`).evaluateAll(read);
}

export function lists(screen, rows, within) {
  return until(async () => String(await listed(screen, within)) === String(rows));
}
