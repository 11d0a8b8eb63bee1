// Whole games through the real pages. The first is the one that is played at its real pace from start to end.
import assert from "node:assert/strict";
import test from "node:test";

import { unreadable } from "./support/layout.js";
import { playToTheEnd } from "./support/play.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

test(
  "a tilting phone and a touch phone on plain HTTP play to a winner, then swap roles in a rematch",
  atVenue(async (venue) => {
    venue.framePeriod = 0;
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
    await playToTheEnd(tv, touching, tilting, puppets, { inAHurry: true });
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
    for (const key of ["ArrowDown", "Enter"]) await tv.page.keyboard.press(key);
    await tv.shows("Bots: hard");
    await ada.press("Start game");
    await ada.press("I'm ready");
    await until(() => tv.view.stage === "countdown");
    await venue.skipTo(tv.code, "MISSION_1");
    const late = await venue.guest(tv.code, "Late");
    await late.shows("You're in the audience");
    await venue.skipTo(tv.code, "PRE_MISSION_2", { winners: [1, 2, 3, 4, 5] });
    await ada.shows("You're a ghost");
    await ada.press("Fast-forward");
    await until(() => tv.view.fast_forward === "on");
    await venue.setSpeed(tv.code, 8);
    await tv.reaches("END");
    assert.deepEqual(await unreadable(tv), []);
    await Promise.all([ada.shows("joint fifth"), late.shows("wins!")]);

    await tv.press("Play again");
    await late.shows("Find your blob");
    assert.deepEqual(venue.errors, []);
  }),
);
