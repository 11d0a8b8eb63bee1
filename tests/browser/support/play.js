// Plays each mission through the phones' pages, and checks it by what they and the TV show.
import assert from "node:assert/strict";

import { unreadable } from "./layout.js";
import { until } from "./screen.js";

/** Taps left and right, no faster than a runner can go, until the TV shows `steps`. */
export async function run(tv, phone, steps) {
  const feet = [await phone.place("left"), await phone.place("right")];
  while (tv.view.steps[phone.seat] < steps) {
    const { tick } = tv.view;
    for (const foot of feet) await phone.tap(foot);
    await until(() => tv.view.tick >= tick + 3 || tv.view.steps[phone.seat] >= steps);
    assert.ok(tv.last.view.state === "MISSION_1" || tv.view.steps[phone.seat] >= steps, "the race ended first");
  }
}

/**
 * Slides the lock to its spot, and sees the guider's orb turn green.
 * A sweep would not do: it can have left the spot by the time that the orb's green is heard of.
 */
export async function findSpot(tv, solver, guider) {
  const isOwn = (pair) => pair.solver === solver.seat;
  const { spot } = (await tv.venue.secrets(tv.code)).pairs.find(isOwn);
  // After a swap of roles, the new solver's thumb may be on the spot by chance.
  await solver.steer(spot - 500 * (Math.sign(spot) || 1), 0);
  await guider.page.waitForSelector("#pad-now.red");
  await solver.steer(spot, 0);
  await until(() => Math.abs(tv.view.pairs.find(isOwn).position - spot) < 20);
  await guider.page.waitForSelector("#pad-now.green");
}

/** Waits until a tap on a lock would not be taken for the last one bouncing. */
export function tapsCount(venue, code) {
  return until(() => venue.secrets(code).then(({ pairs, clock }) => pairs.every((pair) => pair.deaf_until <= clock)));
}

export async function openLock(solver, guider) {
  const [opened, calls] = [guider.view.opened, solver.view.calls];
  await guider.tapPad("now");
  await until(() => solver.view.calls > calls);
  await tapsCount(solver.venue, solver.last.welcome.code);
  await solver.tapPad("tap");
  await until(() => guider.view.opened !== opened);
}

/** Brings the beam to the target, which the TV shows only then. */
export async function findTarget(tv, phone) {
  const isOwn = (hunter) => hunter.seat === phone.seat;
  const [x, y] = (await tv.venue.secrets(tv.code)).hunters.find(isOwn).target;
  await phone.steer(x, y);
  await until(() => {
    const { beam, target } = tv.view.hunters.find(isOwn);
    return Math.hypot(beam[0] - x, beam[1] - y) < 20 && target?.[0] === x && target[1] === y;
  });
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

/**
 * `solver` and `guider` come first and second, open their cabinet, and hunt each other. `solver` wins.
 * `inAHurry` skips each countdown, and the race after its first steps.
 */
export async function playToTheEnd(tv, solver, guider, puppets, { inAHurry = false } = {}) {
  const phones = [solver, guider];
  const everyoneReaches = async (state) => {
    await Promise.all([tv, ...phones].map((screen) => screen.reaches(state)));
    assert.deepEqual(await unreadable(tv), [], state);
  };
  const beginMission = async (mission) => {
    await begin(mission, tv, phones, puppets);
    await until(() => tv.view.stage !== "briefing");
    if (inAHurry) await tv.venue.skipTo(tv.code, `MISSION_${mission}`);
    await everyoneReaches(`MISSION_${mission}`);
  };
  const skipResult = async (mission, words) => {
    await tv.shows(words);
    await everyoneReaches(`POST_MISSION_${mission}`);
    await tv.press("Next");
  };

  await everyoneReaches("START");
  await tv.press("Start game");
  await everyoneReaches("PRE_MISSION_1");
  await beginMission(1);
  await Promise.all(phones.map((phone) => run(tv, phone, 30)));
  await solver.reload();
  assert.ok(solver.view.steps >= 30);
  if (inAHurry) {
    await tv.venue.skipTo(tv.code, "POST_MISSION_1", { winners: [solver.seat, guider.seat] });
  } else {
    const others = puppets.slice(0, 2);
    await Promise.all([run(tv, solver, tv.view.distance), run(tv, guider, 160), ...others.map((puppet) => puppet.run(150))]);
    await run(tv, guider, tv.view.distance);
    await guider.shows("Number 2 of 4");
    for (const puppet of others) await puppet.run(tv.view.distance);
  }
  await skipResult(1, "They were the first aboard.");

  await beginMission(2);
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

  await beginMission(3);
  for (const hunter of [guider, solver, solver, solver]) {
    await findTarget(tv, hunter);
    await shoot(hunter);
  }
  assert.deepEqual(tv.view.hunters[0].lives, 2);
  await skipResult(3, "is the last blob standing");

  await everyoneReaches("END");
  await Promise.all([solver.shows("You win!"), guider.shows("You came second"), tv.shows(`${solver.last.welcome.name} wins!`)]);
}
