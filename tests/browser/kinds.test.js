// Every kind of control, by touch and at a computer, and the manual's example mission from its lobby to its winner.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Album } from "./support/album.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

/** The pages of the mission `sampler`, in order. */
const PAGES = ["buttons", "hold", "springy", "map", "aim", "choice", "players", "number"];

/** Opens a lobby for one mission, whose TV has no page, and returns its code. */
async function tryout(venue, mission, seats) {
  const tv = await venue.screenless();
  const host = (command, more) => tv.send({ type: "host", epoch: tv.last.view.epoch, command, ...more });
  host("choose", { game: "tryout" });
  host("configure", { settings: { mission, seats } });
  await until(() => tv.last.room.seat_count === seats && tv.last.room.settings?.[0].label === `${mission}.title`);
  return tv.last.welcome.code;
}

/** The sampler with its clock stopped, and `phone` in its first seat. */
async function sample(venue, phone, { origin = venue.insecure, seats = 4 } = {}) {
  const code = await tryout(venue, "sampler", seats);
  await phone.join(origin, code, "Ada");
  await venue.skipTo(code, "MISSION_1");
  await venue.setSpeed(code, 0);
  await phone.page.waitForSelector("#pad-a");
  const own = async () => (await venue.secrets(code)).samples[0];
  return {
    /** Waits until the last input that the game has taken is for `id`, and its value passes `check`. */
    took: (id, check) => until(() => own().then(({ last }) => last?.[0] === id && check(last[1]))),
    count: async () => (await own()).count,
    async turnTo(name) {
      while (PAGES[phone.view.page] !== name) {
        const { page } = phone.view;
        await phone.press("Next");
        await until(() => phone.view.page !== page);
      }
      await phone.restHand();
    },
  };
}

const is = (wanted) => (value) => JSON.stringify(value) === JSON.stringify(wanted);
const isNear = (x, y) => (at) => Math.hypot(at[0] - x, at[1] - y) < 30;

test(
  "every kind of control works by touch, and a stick by tilt too",
  atVenue(async (venue) => {
    const ada = await venue.phone();
    const { took, count, turnTo } = await sample(venue, ada, { origin: venue.secure });
    const tap = (name) => ada.page.getByRole("button", { name, exact: true }).tap();
    assert.equal(await ada.page.locator("kbd:visible").count(), 0);
    await ada.tapPad("c");
    await took("c", is(true));
    await ada.shows("That's it!");

    await turnTo("hold");
    for (const isDown of [true, false]) {
      await ada.hold(isDown);
      await took("hold", is(isDown));
    }

    await turnTo("springy");
    const start = await ada.place("steer", -0.5, 0.5);
    await ada.touch("touchStart", [start]);
    await ada.touch("touchMove", [{ x: start.x + 25, y: start.y - 100 }]);
    await took("steer", isNear(500, -1000));
    await ada.touch("touchEnd", []);
    await took("steer", is([0, 0]));

    await turnTo("map");
    await ada.steer(-600, 400);
    await took("steer", isNear(-600, 400));
    ada.tilts = true;
    await ada.steer(0, 0);
    await ada.shows("Tilt to steer");
    await ada.steer(700, -300);
    await took("steer", isNear(700, -300));

    await turnTo("aim");
    await ada.touch("touchStart", [await ada.place("fling")]);
    await ada.touch("touchMove", [await ada.place("fling", 0.42, -0.42)]);
    await ada.touch("touchEnd", []);
    await took("fling", isNear(500, -500));
    assert.equal(await count(), 1);

    await turnTo("players");
    await tap("Mango");
    await took("who", is("2"));
    await ada.page.getByRole("button", { name: "Mango", pressed: true }).waitFor();

    await turnTo("number");
    for (const key of ["7", "Erase", "1", "1", "4", "Send"]) await tap(key);
    await took("guess", is(114));
    await ada.reload();
    await ada.shows("114");
    assert.deepEqual([await count(), venue.errors], [1, []]);
  }),
);

test(
  "at a computer every kind shows its keys, works by them and by the mouse, and has a name for a screen reader",
  atVenue(async (venue) => {
    const ada = await venue.phone({ viewport: { width: 900, height: 700 }, hasTouch: false, isMobile: false });
    const { took, turnTo } = await sample(venue, ada);
    const { keyboard, mouse } = ada.page;
    const moveTo = async (...place) => mouse.move(...Object.values(await ada.place(...place)));
    const open = async (page, role, name, keys) => {
      await turnTo(page);
      await ada.page.getByRole(role, { name, exact: true }).first().waitFor();
      await until(async () => is(keys)(await ada.page.locator("#surface kbd:visible").allTextContents()));
      if (process.env.SCREENS) await ada.page.screenshot({ path: `${process.env.SCREENS}/computer-${page}.png` });
    };

    await open("buttons", "button", "Press", ["1", "2", "3", "4"]);
    await keyboard.press("2");
    await took("b", is(true));
    await moveTo("d");
    await mouse.down().then(() => mouse.up());
    await took("d", is(true));
    // This is how a screen reader presses.
    await ada.page.locator("#pad-a").dispatchEvent("click");
    await took("a", is(true));
    await keyboard.press("Enter");
    await until(() => ada.view.page === 1);

    await open("hold", "button", "Hold", ["Space"]);
    await moveTo("hold");
    for (const [device, key] of [[keyboard, "Space"], [mouse]]) {
      await device.down(key);
      await took("hold", is(true));
      await device.up(key);
      await took("hold", is(false));
    }

    await open("springy", "application", "Drag to steer", ["← ↑ ↓ →", "Space"]);
    await keyboard.down("a");
    await took("steer", is([-1000, 0]));
    await keyboard.up("a");
    await took("steer", is([0, 0]));
    // The focus is still on Next, which the mouse has just pressed.
    await keyboard.press("Space");
    await took("a", is(true));

    await open("map", "application", "Drag to steer", ["← ↑ ↓ →"]);
    await keyboard.down("ArrowDown");
    await took("steer", is([0, 1000]));
    await keyboard.up("ArrowDown");
    await moveTo("steer", 0.42, 0);
    await mouse.down().then(() => mouse.up());
    await took("steer", isNear(500, 0));

    await open("aim", "application", "Drag, then let go", ["← ↑ ↓ →", "Space"]);
    for (const key of ["ArrowLeft", "Space"]) await keyboard.press(key);
    await took("fling", ([x, y]) => x < 0 && y === 0);
    await moveTo("fling", 0, 0.42);
    await mouse.down().then(() => mouse.up());
    await took("fling", isNear(0, 500));

    await open("choice", "group", "Pick one", ["1", "2", "3"]);
    await keyboard.press("3");
    await took("pick", is("laugh"));
    await ada.page.getByRole("button", { name: "This one" }).first().click();
    await took("pick", is("heart"));

    await open("number", "group", "How many?", ["Enter"]);
    await ada.press("4");
    for (const key of ["2", "Enter"]) await keyboard.press(key);
    await took("guess", is(42));
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "every kind can be read on every phone, with sixteen players to choose from",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const [ada, album] = [await venue.phone(), new Album(venue)];
    const { turnTo } = await sample(venue, ada, { seats: 16 });
    for (const page of PAGES) {
      await turnTo(page);
      await album.look("sampler", { [page]: ada });
    }
    assert.deepEqual([album.faults, venue.errors], [[], []]);
  }),
);

test(
  "the manual's example is chosen on the TV and played on a phone, whose own pearls nobody else is shown",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const [tv, album] = [await venue.tv(), new Album(venue)];
    const ada = await venue.guest(tv.code, "Ada");
    await tv.chooseGame("Tryout");
    while (tv.last.room.settings[0].label !== "pearls.title") {
      const { room } = tv.last;
      await tv.restHand();
      await tv.page.locator("[data-action=mission]").click();
      await until(() => tv.last.room !== room);
    }
    await tv.shows("Pearl Pot");
    await tv.press("Start game");
    await ada.shows("Diver");
    await album.look("pearls-briefing", { tv, ada });
    await venue.skipTo(tv.code, "MISSION_1");
    await ada.reaches("MISSION_1");
    await venue.playFor(tv.code, 5);
    await venue.setSpeed(tv.code, 0);
    await album.look("pearls", { tv, ada });
    const { pearls } = await venue.secrets(tv.code);
    assert.deepEqual([ada.view.own, tv.view.total], [pearls[0], null]);
    const total = pearls.reduce((sum, own) => sum + own);
    for (const key of [...String(total), "Send"]) await ada.page.getByRole("button", { name: key, exact: true }).tap();
    await ada.shows("Sent");
    await venue.playFor(tv.code, 3);
    await tv.shows("The nearest guess wins.");
    await album.look("pearls-result", { tv });
    assert.deepEqual([tv.view.total, album.faults, venue.errors], [total, [], []]);
  }),
);

test(
  "the missions' words come after the lobby, and again if the Wi-Fi loses them",
  atVenue(async (venue) => {
    const [tv, ada] = [await venue.screenless(), await venue.phone()];
    let tries = 0;
    await ada.page.route("**/missions.txt", (route) => (++tries === 1 ? route.abort() : route.continue()));
    await ada.join(venue.insecure, tv.last.welcome.code, "Ada");
    await ada.shows("Find your blob");
    await ada.press("Start game");
    await ada.shows("Tap left, right");
    assert.equal(tries, 2);
  }),
);

test(
  "a phone fetches the Tour's words once it is chosen, and shows none of its missions without them",
  atVenue(async (venue) => {
    const [tv, ada] = [await venue.screenless(), await venue.phone()];
    const host = (command, more) => tv.send({ type: "host", epoch: tv.last.view.epoch, command, ...more });
    let [tries, isLost] = [0, true];
    await ada.page.route("**/tour.txt", (route) => (++tries && isLost ? route.abort() : route.continue()));
    await ada.join(venue.insecure, tv.last.welcome.code, "Ada");
    await ada.page.waitForFunction("words.say('missions')");
    assert.equal(tries, 0);
    host("choose", { game: "tour" });
    await until(() => tries > 0);
    host("configure", { settings: { missions: ["berries"] } });
    host("start");
    await ada.reaches("PRE_MISSION_1");
    await ada.shows("Loading");
    isLost = false;
    await ada.shows("Forager");
  }),
);
