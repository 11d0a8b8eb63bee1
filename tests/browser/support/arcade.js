// Plays the arcade games through their pages, by keyboard or by touch.
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./screen.js";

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
  await screen.page.getByText("Get ready").waitFor({ state: "detached" });
}

/** Presses `moves` in turn, round and round, until the server has given its result. */
export async function mash(screen, press, moves, pause = 25) {
  for (let count = 0; !screen.last.result; count++) {
    await press(moves[count % moves.length]);
    await sleep(pause);
  }
}

/** Ways to bring each game to its end. */
export const PLAYERS = {
  wallnumber: (screen, press) => mash(screen, press, [..."0123456789"]),
  fire: (screen, press) => mash(screen, press, directions("llrr"), 700),
  snake: async (screen, press) => {
    for (const move of directions("ur")) await press(move);
  },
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
