// A whole game on bad Wi-Fi, with one phone on a websocket and one polling.
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Album } from "./support/album.js";
import { begin } from "./support/play.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

/** Steers on and on without waiting for the TV, until `found` gives a place. Goes back to that, and taps at once. */
async function findAndTap(phone, places, found) {
  let place;
  for (let index = 0; !place; index++) {
    await phone.steer(...places[index % places.length]);
    for (let glance = 0; glance < 10 && !(place = found()); glance++) await sleep(15);
  }
  await phone.steer(...place);
  await phone.tapPad("tap");
}

test(
  "through delay, jitter, stalls and cut connections a game finishes with no tap lost or counted twice",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const proxies = [await venue.proxy(), await venue.proxy({ websockets: "refused" })];
    const phones = [await venue.guest(tv.code, "Ada", proxies[0].origin), await venue.guest(tv.code, "Bo", proxies[1].origin)];
    const [ada] = phones;
    const puppets = [];
    for (const name of ["Cy", "Di", "Ed", "Flo"]) puppets.push(await venue.puppet(tv.code, name));
    const skipRecap = async (mission) => {
      await tv.reaches(`POST_MISSION_${mission}`);
      await tv.press("Next");
    };
    await tv.press("Start game");
    await begin(1, tv, phones, puppets);
    proxies.forEach((proxy, index) => proxy.beBadWifi(5000 + 700 * index));

    // A lost tap would be a missing step and a stumble, and one that counted twice a stumble.
    const race = async (phone, taps) => {
      await phone.reaches("MISSION_1");
      const feet = [await phone.place("left"), await phone.place("right")];
      for (let tap = 0; tap < taps; tap++) await Promise.all([phone.tap(feet[tap % 2]), sleep(110)]);
    };
    await Promise.all([...phones.map((phone) => race(phone, 178)), ...phones.map((phone) => phone.shows("Slow connection"))]);
    await until(() => tv.view.steps[0] >= 178 && tv.view.steps[1] >= 178, 15_000).catch(() => {});
    assert.deepEqual([tv.view.steps.slice(0, 2), tv.view.stumbles.slice(0, 2)], [[178, 178], [0, 0]]);
    for (const [index, phone] of phones.entries()) {
      await race(phone, 2);
      await until(() => tv.view.aboard.includes(phone.seat));
      await puppets[index].run(tv.view.distance);
    }
    await skipRecap(1);

    await tv.press("Skip");
    await ada.reaches("MISSION_2");
    const [pair, orb] = [() => tv.view.pairs[0], () => puppets[0].last.view.view];
    const track = Array.from({ length: 25 }, (_, step) => [step * 80 - 960, 0]);
    for (let opened = 0; opened < 3; opened++) {
      // Two views in a row, so that the TV's position and the guider's orb are of the same moment.
      let [spot, last] = [];
      tv.onView = () => {
        const now = orb().opened === opened && orb().green ? pair().position : null;
        if (now !== null && now === last) spot ??= [now, 0];
        last = now;
      };
      await findAndTap(ada, track, () => spot);
      await until(() => pair().opened > opened);
    }
    tv.onView = null;
    assert.equal(pair().lives, 5);
    await skipRecap(2);

    await tv.press("Skip");
    await ada.reaches("MISSION_3");
    const hunter = () => tv.view.hunters[0];
    const body = Array.from({ length: 63 }, (_, spot) => [(spot % 9) * 200 - 800, Math.floor(spot / 9) * 200 - 400]);
    for (let lives = 3; lives > 0; lives--) {
      await findAndTap(ada, body, () => hunter().target);
      await until(() => tv.view.hunters[1].lives < lives);
    }
    assert.equal(hunter().misses, 0);
    await skipRecap(3);
    await ada.shows("You win!");
    assert.deepEqual(phones.map((phone) => phone.transport), ["websocket", "polling"]);
    assert.ok(proxies.every(({ stalls, cuts }) => stalls >= 3 && cuts >= 3));
  }),
);

test(
  "a phone says when its connection is poor, and when it is lost, until it is good again",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const [tv, proxy, album] = [await venue.tv(), await venue.proxy(), new Album()];
    const ada = await venue.guest(tv.code, "Ada", proxy.origin);
    await album.look("good", { phone: ada });
    proxy.delay = 250;
    await ada.shows("Slow connection");
    await album.look("poor", { phone: ada });
    proxy.cut();
    await ada.shows("Connection lost");
    proxy.delay = 0;
    proxy.reset();
    await ada.page.getByRole("heading", { name: "Ada" }).waitFor();
    await ada.page.getByText("Connection lost").waitFor({ state: "detached" });
    assert.deepEqual(album.faults, []);
  }),
);
