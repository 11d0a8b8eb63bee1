// Whole games through the real pages.
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { unreadable } from "./support/layout.js";
import { begin, findSpot, findTarget, openLock, run, shoot } from "./support/play.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

/** `solver` and `guider` come first and second, open their cabinet, and hunt each other. `solver` wins. */
async function playToTheEnd(tv, solver, guider, puppets) {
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

test(
  "a tilting phone and a touch phone on plain HTTP play to a winner, then swap roles in a rematch",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const tilting = await venue.guest(tv.code, "Zoë", venue.secure);
    const touching = await venue.guest(tv.code, "W".repeat(16), venue.insecure);
    const puppets = [];
    for (const name of ["<b>x</b>", "가나다라마바사아자차카타파하가나", "سارة", "👩‍👩‍👧"]) puppets.push(await venue.puppet(tv.code, name));
    assert.equal(await touching.page.evaluate("isSecureContext"), false);
    await tilting.startTilting();
    await tv.shows("<b>x</b>");

    await Promise.all([tilting.steer(-600, 500), touching.steer(600, -500)]);
    const isNear = (phone, x, y) => Math.hypot(tv.view.walkers[phone.seat].at[0] - x, tv.view.walkers[phone.seat].at[1] - y) < 20;
    await until(() => isNear(tilting, -600, 500) && isNear(touching, 600, -500));
    await Promise.all([tilting, touching].map((phone) => phone.steer(0, 0)));
    await until(() => isNear(tilting, 0, 0) && isNear(touching, 0, 0));

    await playToTheEnd(tv, tilting, touching, puppets);
    await tilting.press("Play again");
    await tv.shows("Tonight's points");
    await playToTheEnd(tv, touching, tilting, puppets);
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "one person gets five bots, and once out can fast-forward them to a winner",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    await tv.page.keyboard.press("Enter");
    await tv.shows("Nobody is here yet");
    const ada = await venue.guest(tv.code, "Ada");
    for (const key of ["ArrowDown", "ArrowDown"]) await tv.page.keyboard.press(key);
    await tv.page.keyboard.press("Enter");
    await ada.shows("Bots: hard");
    await ada.press("Start game");
    await ada.press("I'm ready");
    await tv.reaches("MISSION_1");
    const late = await venue.guest(tv.code, "Late");
    await late.shows("You're in the audience");
    await ada.shows("You're a ghost");
    await ada.press("Fast-forward");
    await tv.reaches("END");
    assert.deepEqual(await unreadable(tv), []);
    await Promise.all([ada.shows("joint fifth"), late.shows("wins!")]);

    await tv.press("Play again");
    await late.shows("Find your blob");
    assert.deepEqual(venue.errors, []);
  }),
);
