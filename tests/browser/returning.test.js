// Nobody loses their place.
import assert from "node:assert/strict";
import test from "node:test";

import { Screen, Tv, until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

test(
  "a phone that silently loses its network comes back by itself to the present, and its old taps count for nothing",
  atVenue(async (venue) => {
    const [tv, proxy] = [await venue.tv(), await venue.proxy()];
    const ada = await venue.guest(tv.code, "Ada", proxy.origin);
    await tv.press("Start game");
    await ada.reaches("PRE_MISSION_1");
    proxy.cut();
    for (const pad of ["left", "right"]) await ada.tapPad(pad);
    await Promise.all([ada.shows("Connection lost"), tv.shows("away")]);
    await tv.reaches("MISSION_1");
    proxy.restore();
    await ada.reaches("MISSION_1");
    await until(() => !tv.last.room.seats[0].bot);
    assert.equal(tv.last.view.acks[0], 0);
    await ada.tapPad("left");
    await until(() => tv.last.view.acks[0] === 3);
  }),
);

test(
  "a TV whose tab was closed pauses the game, and a new tab takes it up with a countdown",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const ada = await venue.guest(tv.code, "Ada");
    const newTab = async () => {
      const tab = await new Tv().attach(await tv.page.context().newPage());
      await tab.open(venue.insecure);
      return tab;
    };
    await tv.press("Start game");
    await ada.reaches("PRE_MISSION_1");
    await tv.page.close();
    await ada.shows("Waiting for the TV");

    const back = await newTab();
    assert.equal(back.code, tv.code);
    await Promise.all([back.shows("Get ready"), ada.shows("Get ready")]);
    await until(() => !ada.last.room.paused);
    assert.notEqual((await newTab()).code, tv.code, "a room that is on show is not taken by another tab");
  }),
);

test(
  "a TV whose frames stop and whose timers all but stop keeps its room, and then shows the present",
  atVenue(async (venue) => {
    const tv = await venue.computer();
    await tv.page.addInitScript(() => {
      const [frame, every] = [requestAnimationFrame, setInterval];
      window.requestAnimationFrame = (draw) => (window.isMinimised ? (window.drawAgain = draw) : frame(draw));
      window.setInterval = (act, period) => every(() => window.isMinimised || act(), period);
    });
    await tv.page.goto(`${venue.insecure}/tv`);
    const ada = await venue.guest(await tv.page.textContent("#room-code"), "Ada");
    await tv.page.evaluate("isMinimised = true");
    await ada.press("Start game");
    await until(() => ada.view.seconds_left <= 22);
    assert.deepEqual([await tv.page.getAttribute("body", "data-state"), ada.last.room.tv_away], ["PRE_MISSION_1", false]);
    const firstClock = await tv.page.evaluate(() => {
      window.isMinimised = false;
      window.drawAgain();
      return Number(document.querySelector(".clock").textContent);
    });
    assert.ok(firstClock > 0 && firstClock <= 22, `the first frame shows ${firstClock}`);
  }),
);

test(
  "a phone without storage joins and survives a reload, with no token in its address",
  atVenue(async (venue) => {
    const [tv, phone] = [await venue.tv(), await venue.phone()];
    await phone.page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
      }
    });
    await phone.join(venue.insecure, tv.code, "Ada");
    await phone.reload();
    assert.equal(phone.page.url(), `${venue.insecure}/play`);
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "scanning the code again offers the old seat, and the first tab is told",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const first = await venue.guest(tv.code, "Ada");
    const second = await new Screen().attach(await first.page.context().newPage());
    await second.page.goto(`${venue.insecure}/join?code=${tv.code}`);
    await second.press(`Back to room ${tv.code} as Ada`);
    await Promise.all([second.reaches("START"), first.shows("another window")]);
    await first.press("Play here instead");
    await second.shows("another window");
    assert.equal(tv.last.room.seats.length, 1);
  }),
);
