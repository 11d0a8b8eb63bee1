// A whole game on bad Wi-Fi, with one phone on a websocket and one polling.
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Album } from "./support/album.js";
import { tapsCount } from "./support/play.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

/** In milliseconds. It is a quick thumb's pace, and within what a runner is allowed. */
const TAP_PERIOD = 80;

/** Taps straight after steering, with no wait for either to arrive. The tap is right only if it keeps its order. */
async function steerAndTap(phone, x, y) {
  await phone.steer(x, y);
  await phone.tapPad("tap");
}

test(
  "through delay, jitter, stalls and cut connections a game finishes with no tap lost or counted twice",
  atVenue(async (venue) => {
    const tv = await venue.screenless();
    const [{ code }, view] = [tv.last.welcome, () => tv.last.view.view];
    const proxies = [await venue.proxy(), await venue.proxy({ websockets: "refused" })];
    const phones = [await venue.guest(code, "Ada", proxies[0].origin), await venue.guest(code, "Bo", proxies[1].origin)];
    const [ada] = phones;
    const puppets = [];
    for (const name of ["Cy", "Di", "Ed", "Flo"]) puppets.push(await venue.puppet(code, name));
    const goOn = async (from, to) => {
      await until(() => tv.last.view.state === from);
      await venue.skipTo(code, to);
      await ada.reaches(to);
    };
    await goOn("START", "MISSION_1");
    proxies.forEach((proxy, index) => proxy.beBadWifi(5000 + 700 * index));

    // A lost tap would be a missing step and a stumble, and one that counted twice a stumble.
    const race = async (phone, taps) => {
      await phone.reaches("MISSION_1");
      const feet = [await phone.place("left"), await phone.place("right")];
      for (let tap = 0; tap < taps; tap++) await Promise.all([phone.tap(feet[tap % 2]), sleep(TAP_PERIOD)]);
    };
    await Promise.all([
      ...phones.flatMap((phone) => [race(phone, 178), phone.shows("Slow connection")]),
      ...puppets.slice(0, 2).map((puppet) => puppet.run(150)),
    ]);
    await until(() => phones.every(({ seat }) => tv.last.view.acks[seat] >= 178));
    assert.deepEqual([view().steps.slice(0, 2), view().stumbles.slice(0, 2)], [[178, 178], [0, 0]]);
    for (const [index, phone] of phones.entries()) {
      await race(phone, 2);
      await until(() => view().aboard.includes(phone.seat));
      await puppets[index].run(view().distance);
    }

    await goOn("POST_MISSION_1", "MISSION_2");
    for (let opened = 0; opened < 3; opened++) {
      await tapsCount(venue, code);
      await steerAndTap(ada, (await venue.secrets(code)).pairs[0].spot, 0);
      await until(() => view().pairs[0].opened > opened);
    }
    assert.equal(view().pairs[0].lives, 5);

    await goOn("POST_MISSION_2", "MISSION_3");
    for (let lives = 3; lives > 0; lives--) {
      if (lives === 1) await until(() => proxies.every(({ stalls, cuts }) => stalls >= 3 && cuts >= 3));
      await steerAndTap(ada, ...(await venue.secrets(code)).hunters[0].target);
      await until(() => view().hunters[1].lives < lives);
    }
    assert.equal(view().hunters[0].misses, 0);
    await goOn("POST_MISSION_3", "END");
    await ada.shows("You win!");
    assert.deepEqual(phones.map((phone) => phone.transport), ["websocket", "polling"]);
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
