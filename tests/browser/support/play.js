// Plays each mission as two people on a sofa would: by what their phones and the TV show.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { unreadable } from "./layout.js";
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

/** `solver` and `guider` come first and second, open their cabinet, and hunt each other. `solver` wins. */
export async function playToTheEnd(tv, solver, guider, puppets) {
  const phones = [solver, guider];
  const everyoneReaches = async (state) => {
    await Promise.all([tv, ...phones].map((screen) => screen.reaches(state)));
    // Tags glide to their places for a moment, and may cross on the way.
    await sleep(500);
    assert.deepEqual(await unreadable(tv), [], state);
  };
  const skipResult = async (mission, words) => {
    await tv.shows(words);
    await everyoneReaches(`POST_MISSION_${mission}`);
    await tv.press("Next");
  };

  await everyoneReaches("START");
  await tv.press("Start game");
  await everyoneReaches("PRE_MISSION_1");
  await begin(1, tv, phones, puppets);
  await everyoneReaches("MISSION_1");
  await Promise.all(phones.map((phone) => run(tv, phone, 30)));
  await solver.reload();
  assert.ok(solver.view.steps >= 30);
  await Promise.all([run(tv, solver, tv.view.distance), run(tv, guider, 160)]);
  await run(tv, guider, tv.view.distance);
  await guider.shows("Number 2 of 4");
  for (const puppet of puppets.slice(0, 2)) await puppet.run(tv.view.distance);
  await skipResult(1, "They were the first four aboard.");

  await begin(2, tv, phones, puppets);
  await everyoneReaches("MISSION_2");
  await guider.page.waitForSelector("#pad-now.red");
  await solver.tapPad("tap");
  await until(() => tv.view.pairs[0].lives === 4);
  await solver.page.getByLabel("4 lives").waitFor();
  for (let lock = 0; lock < 3; lock++) {
    await findSpot(tv, solver, guider);
    if (lock === 1) await Promise.all([guider.reload(), tv.reload()]);
    await openLock(solver, guider);
  }
  await skipResult(2, "They opened all three locks first.");

  await begin(3, tv, phones, puppets);
  await everyoneReaches("MISSION_3");
  for (const hunter of [guider, solver, solver, solver]) {
    await findTarget(tv, hunter);
    await shoot(hunter);
  }
  assert.deepEqual(tv.view.hunters[0].lives, 2);
  await skipResult(3, "is the last blob standing");

  await everyoneReaches("END");
  await Promise.all([solver.shows("You win!"), guider.shows("You came second"), tv.shows(`${solver.last.welcome.name} wins!`)]);
}
