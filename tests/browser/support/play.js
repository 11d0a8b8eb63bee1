// Plays each mission as two people on a sofa would: by what their phones and the TV show.
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./screen.js";

/** Taps left and right until the TV shows `steps`. */
export async function run(tv, phone, steps) {
  const feet = [await phone.place("left"), await phone.place("right")];
  await until(async () => {
    if (tv.view.steps[phone.seat] >= steps) return true;
    for (const foot of feet) await phone.tap(foot);
    await sleep(50);
  });
}

/** Slides the lock along until the guider's orb is green, and leaves it there. */
export async function findSpot(tv, solver, guider) {
  const pair = () => tv.view.pairs.find((pair) => pair.solver === solver.seat);
  for (let x = -960; x <= 960; x += 100) {
    await solver.steer(x, 0);
    await until(() => Math.abs(pair().position - x) < 12);
    await sleep(60);
    if (guider.view.green) return guider.page.waitForSelector("#pad-now.green");
  }
  throw new Error("the orb never turned green");
}

export async function openLock(solver, guider) {
  const [opened, calls] = [guider.view.opened, solver.view.calls];
  await guider.tapPad("now");
  await until(() => solver.view.calls > calls);
  await solver.tapPad("tap");
  await until(() => guider.view.opened !== opened);
  await sleep(350);
}

/** Sweeps the beam until the TV shows the target, and then centres it. */
export async function findTarget(tv, phone) {
  const hunter = () => tv.view.hunters.find((hunter) => hunter.seat === phone.seat);
  const aim = async (x, y) => {
    await phone.steer(x, y);
    await until(() => Math.hypot(hunter().beam[0] - x, hunter().beam[1] - y) < 20);
  };
  for (let row = 0; row < 7; row++) {
    for (let column = 0; column < 9; column++) {
      await aim((column - 4) * 200 * (row % 2 ? -1 : 1), row * 200 - 400);
      if (hunter().target) return aim(...hunter().target);
    }
  }
  throw new Error("the target never showed");
}

export async function shoot(phone) {
  const lives = phone.view.opponent_lives;
  await phone.tapPad("tap");
  await until(() => phone.view.opponent_lives !== lives);
}

/** Gets everyone who is still in ready, and waits for "go". */
export async function begin(mission, tv, phones, puppets) {
  await Promise.all([tv, ...phones].map((screen) => screen.reaches(`PRE_MISSION_${mission}`)));
  for (const puppet of puppets) {
    await until(() => puppet.last.view.state === `PRE_MISSION_${mission}`);
    puppet.input({ kind: "ready" });
  }
  for (const phone of phones.filter((phone) => phone.tilts)) await phone.steer(0, 0);
  await Promise.all(phones.map((phone) => phone.press("I'm ready")));
}
