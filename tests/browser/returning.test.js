// Nobody loses their place.
import assert from "node:assert/strict";
import test from "node:test";

import { Screen, Tv, until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

async function newTab(beside, address) {
  const tab = await new Tv().attach(await beside.page.context().newPage());
  await tab.page.goto(address);
  return tab;
}

const codeOn = (tv) => tv.page.textContent("#room-code");

/** Closes a TV's tab, and moves the room's clock on until `phone` has been told. */
async function switchOff(venue, tv, phone) {
  await tv.page.close();
  await until(async () => {
    await venue.passTime(phone.last.welcome.code, 5);
    return phone.last.room.tv_away;
  });
}

test(
  "a phone that silently loses its network comes back by itself to the present, and its old taps count for nothing",
  atVenue(async (venue) => {
    const [tv, proxy] = [await venue.tv(), await venue.proxy()];
    const ada = await venue.guest(tv.code, "Ada", proxy.origin);
    await venue.setSpeed(tv.code, 0);
    await venue.skipTo(tv.code, "PRE_MISSION_1");
    await ada.reaches("PRE_MISSION_1");
    proxy.cut();
    for (const pad of ["left", "right"]) await ada.tapPad(pad);
    await Promise.all([ada.shows("Connection lost"), tv.shows("away")]);
    await venue.skipTo(tv.code, "MISSION_1");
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
  "a TV whose tab was closed pauses the game, and a new tab takes it up with a countdown, whatever was opened between",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const ada = await venue.guest(tv.code, "Ada");
    await venue.skipTo(tv.code, "PRE_MISSION_1");
    const second = await newTab(tv, `${venue.insecure}/tv`);
    await second.shows(`Room ${tv.code} seems to be showing in another window`);
    await second.press("Open a new room");
    assert.notEqual(await codeOn(second), tv.code, "a room that is on show is not taken by another tab");
    await second.page.close();
    await switchOff(venue, tv, ada);
    await ada.shows("Waiting for the TV");

    const [back] = await Promise.all([newTab(tv, `${venue.insecure}/tv`), ada.shows("Get ready")]);
    await back.shows("Get ready");
    assert.equal(await codeOn(back), tv.code);
    await until(() => !ada.last.room.paused);
  }),
);

test(
  "a TV that is opened again before the server has missed it gets its room, by the ticket that version 0.1.0 kept",
  atVenue(async (venue) => {
    const proxy = await venue.proxy();
    const tv = await venue.tv(proxy.origin);
    await venue.puppet(tv.code, "Ada");
    await tv.shows("Ada");
    await tv.page.evaluate(() => localStorage.removeItem("blob-island.tv-rooms"));
    proxy.cut();
    await tv.page.close();
    proxy.restoreUnnoticed();
    assert.equal(await codeOn(await newTab(tv, `${proxy.origin}/tv`)), tv.code);
  }),
);

test(
  "when the TV's browser dies the lead makes another screen the TV, and the first can take the role back",
  atVenue(async (venue) => {
    const [tv, spare] = [await venue.tv(), await venue.computer()];
    const ada = await venue.guest(tv.code, "Ada");
    await venue.skipTo(tv.code, "PRE_MISSION_1");
    await switchOff(venue, tv, ada);
    await ada.shows(`choose Watch on another screen, with the code ${tv.code}`);
    await spare.page.goto(`${venue.insecure}/tv?code=${tv.code}`);
    const [number] = (await spare.page.getByText("This is screen").textContent()).match(/\d+/);
    await ada.press(`Make screen ${number} the TV`);
    await ada.press("Yes");
    await until(() => ada.last.room.pause?.resume_in);
    await spare.reload();
    assert.equal(spare.last.welcome.role, "tv");

    const first = await newTab(tv, `${venue.insecure}/tv`);
    await first.press("Be the TV again");
    await until(() => first.last.welcome.role === "tv" && spare.last.welcome.role === "watcher");
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "a TV whose frames stop and whose timers all but stop keeps its room, and then shows the present",
  atVenue(async (venue) => {
    const tv = await venue.computer();
    await tv.page.addInitScript(() => {
      const [frame, every] = [requestAnimationFrame, setInterval];
      const waiting = [];
      window.requestAnimationFrame = (draw) => (window.isMinimised ? waiting.push(draw) : frame(draw));
      window.drawAgain = () => waiting.splice(0).forEach((draw) => draw());
      window.setInterval = (act, period) => every(() => window.isMinimised || act(), period);
    });
    await tv.page.goto(`${venue.insecure}/tv`);
    const ada = await venue.guest(await tv.page.textContent("#room-code"), "Ada");
    await tv.page.evaluate("isMinimised = true");
    await ada.press("Start game");
    // Six seconds are more than the room waits for a silent TV.
    await until(() => ada.view.seconds_left <= 24);
    assert.deepEqual([await tv.page.getAttribute("body", "data-state"), ada.last.room.tv_away], ["PRE_MISSION_1", false]);
    const firstClock = await tv.page.evaluate(() => {
      window.isMinimised = false;
      window.drawAgain();
      return Number(document.querySelector(".clock").textContent);
    });
    assert.ok(firstClock > 0 && firstClock <= 24, `the first frame shows ${firstClock}`);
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
  "scanning the code again offers the old seat, as does joining again, and the other tab is told",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const first = await venue.guest(tv.code, "Ada");
    const second = await new Screen().attach(await first.page.context().newPage());
    await second.page.goto(`${venue.insecure}/join?code=${tv.code}`);
    await second.press(`Back to room ${tv.code} as Ada`);
    await Promise.all([second.reaches("START"), first.shows("another window")]);
    await first.press("Play here instead");
    await second.shows("another window");
    const third = await new Screen().attach(await first.page.context().newPage());
    await third.page.goto(`${venue.insecure}/join?code=${tv.code}`);
    await third.shows("Back to room");
    await third.press("Join");
    await Promise.all([third.reaches("START"), first.shows("another window")]);
    assert.equal(tv.last.room.seats.length, 1);
  }),
);
