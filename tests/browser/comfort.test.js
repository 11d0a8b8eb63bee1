// What each device chooses for itself, and hosting with nothing but a remote.
import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";

import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

test(
  "each device has its own language: the browser's at first, then the one chosen on it",
  atVenue(async (venue) => {
    const [tv, french, other] = [await venue.tv(), await venue.phone({ locale: "fr-CA" }), await venue.phone({ locale: "sv" })];
    await Promise.all([french, other].map(({ page }) => page.goto(`${venue.insecure}/join?code=999999`)));
    await Promise.all([french.shows("Code salle"), other.shows("Room code")]);
    await french.page.locator("#name").fill("Zoé");
    await french.page.keyboard.press("Enter");
    await french.shows(/Aucune.*999999/);
    await french.press("한국어");
    await french.shows(/999999.*방|방.*999999/);
    await french.page.locator("#code").fill(tv.code);
    await french.page.keyboard.press("Enter");
    await Promise.all([french.reaches("START"), french.shows("게임 시작"), tv.shows("Start game")]);
    assert.deepEqual(venue.errors, []);
  }),
);

/** Presses one arrow after another, as someone would who sees where the button is, and then OK. */
async function pressByRemote(tv, name) {
  const goal = tv.page.getByRole("button", { name, exact: true });
  await tv.restHand();
  for (let presses = 0; !(await goal.evaluate((button) => button === document.activeElement)); presses++) {
    assert.ok(presses < 16, `the arrows do not reach ${name}`);
    const arrow = await goal.evaluate((button) => {
      const [to, from] = [button, document.activeElement].map((element) => element.getBoundingClientRect());
      if (to.top >= from.bottom || to.bottom <= from.top) return to.top > from.top ? "Down" : "Up";
      return to.left > from.left ? "Right" : "Left";
    });
    await tv.page.keyboard.press(`Arrow${arrow}`);
  }
  await tv.page.keyboard.press("Enter");
}

test(
  "arrows and OK reach all that a host can do",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const [, bo, cy] = [await venue.puppet(tv.code, "Ada"), await venue.puppet(tv.code, "Bo"), await venue.puppet(tv.code, "Cy")];
    const press = async (...names) => {
      for (const name of names) await pressByRemote(tv, name);
    };
    await press("Bots: normal", "Menu", "Ghost pranks", "Longer timers", "Swap roles after each lock");
    await press("Make lead: Bo", "Kick: Cy", "Yes", "Only the TV keeps the door", "Allow rude words", "Close");
    assert.deepEqual(tv.view.options, { bots: "hard", pranks: false, longer_timers: true, swap_roles: true });
    assert.deepEqual([bo.last.room.lead, cy.last.error.code], [1, "kicked"]);

    const di = await venue.phone();
    await di.page.goto(`${venue.insecure}/join`);
    await di.fillIn(tv.code, "Di");
    await press("Let in");
    await di.reaches("START");
    // A pause that is sent just as the countdown ends belongs to the state before, and is dropped.
    await venue.setSpeed(tv.code, 0);
    await press("Start game", "Skip", "Pause", "Menu", "Lock the room", "Hide the code", "Close", "Resume");
    await venue.setSpeed(tv.code, 8);
    await tv.reaches("MISSION_1");
    assert.ok(Object.values(tv.last.room.door).every(Boolean));
    assert.deepEqual([await tv.page.locator("#room-code").count(), venue.errors], [0, []]);
  }),
);

function framesPass({ page }, frames) {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, frames);
}

/** Notes the peak of every note that the page plays. */
function listen() {
  window.peaks = [];
  const ramp = AudioParam.prototype.linearRampToValueAtTime;
  AudioParam.prototype.linearRampToValueAtTime = function (peak, at) {
    window.peaks.push(peak);
    return ramp.call(this, peak, at);
  };
}

test(
  "the TV has volume, mute and full screen, and remembers the first two",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    await tv.page.addInitScript(listen);
    const loudest = async () => {
      await until(() => tv.page.evaluate("peaks.length >= 12"));
      return tv.page.evaluate("Math.max(...peaks.slice(0, 12))");
    };
    await tv.reload();
    await tv.press("Full screen");
    await until(() => tv.page.evaluate("document.fullscreenElement !== null"));
    const usual = await loudest();
    for (const button of ["Menu", "Quieter", "Quieter"]) await tv.press(button);
    await tv.reload();
    await tv.press("Menu");
    assert.ok(usual > 0 && Math.abs((await loudest()) / usual - 0.25) < 0.01);
    await tv.press("Sound");
    await tv.reload();
    await tv.press("Menu");
    await framesPass(tv, 30);
    assert.deepEqual([await tv.page.evaluate("Math.max(0, ...peaks)"), venue.errors], [0, []]);
  }),
);

test(
  "scenery keeps still if the system asks for less motion, and the menu overrules the system",
  atVenue(async (venue) => {
    const tv = await venue.computer({ reducedMotion: "reduce" });
    await tv.page.goto(`${venue.insecure}/tv`);
    await tv.reaches("START");
    const moves = async () => {
      const picture = () => tv.page.evaluate("document.getElementById('picture').toDataURL()");
      // A page has its state before it has drawn it.
      await framesPass(tv, 2);
      const before = await picture();
      await tv.page.evaluate("{ const now = performance.now.bind(performance); performance.now = () => now() + 700; }");
      await framesPass(tv, 3);
      return before !== (await picture());
    };
    assert.equal(await moves(), false);
    for (const button of ["Menu", "Less motion"]) await tv.press(button);
    await tv.reload();
    assert.equal(await moves(), true);
  }),
);

test(
  "a browser's forced dark mode changes nothing on the TV or on a phone, and where it must, icons can still be seen",
  atVenue(async (venue) => {
    const settings = { reducedMotion: "reduce", colorScheme: "dark" };
    const [tv, phone] = [await venue.computer(settings), await venue.phone(settings)];
    await Promise.all([tv.page.goto(`${venue.insecure}/tv`), phone.page.goto(`${venue.insecure}/join`)]);
    await tv.reaches("START");
    for (const [screen, part] of [[tv, "button.icon >> nth=0"], [phone, "form"]]) {
      const picture = () => screen.page.locator(part).screenshot({ animations: "disabled" });
      await screen.page.waitForFunction("words.text && document.fonts.status === 'loaded'");
      const usual = await picture();
      await screen.devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
      assert.ok(usual.equals(await picture()), part);
    }

    // With a light system, Chromium darkens even a page that has asked it not to, and leaves pictures as they are.
    await tv.page.emulateMedia({ colorScheme: "light" });
    const { data } = PNG.sync.read(await tv.page.locator("button.icon .art >> nth=0").screenshot());
    const lightShare = data.filter((level, index) => index % 4 === 1 && level > 200).length / (data.length / 4);
    assert.ok(lightShare > 0.1 && lightShare < 0.6, `${lightShare} of the icon is light`);
  }),
);

test(
  "a screen is kept awake by a wake lock, and over plain HTTP by a playing video",
  atVenue(async (venue) => {
    const [tv, phone] = [await venue.tv(), await venue.phone()];
    await phone.page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async (type) => window.locks[window.locks.push({ type }) - 1];
    });
    await phone.join(venue.secure, tv.code, "Ada");
    await phone.page.evaluate("locks[0].onrelease(); document.dispatchEvent(new Event('visibilitychange'))");
    assert.deepEqual(await phone.page.evaluate("locks.map((lock) => lock.type)"), ["screen", "screen"]);
    await until(() => tv.page.evaluate("(({ paused, videoWidth }) => !paused && videoWidth > 0)(document.querySelector('video'))"));
  }),
);

test(
  "a finger held through the countdown runs from go, which it feels, and stops when lifted during a pause",
  atVenue(async (venue) => {
    const [tv, ada] = [await venue.tv(), await venue.phone()];
    await ada.page.addInitScript("window.buzzes = []; navigator.vibrate = (millis) => buzzes.push(millis)");
    await ada.join(venue.insecure, tv.code, "Ada");
    for (const button of ["Menu", "Hold to run", "Close", "Start game", "I'm ready"]) await ada.press(button);
    await tv.press("Skip");
    await ada.hold(true);
    await tv.reaches("MISSION_1");
    await until(() => tv.view.steps[0] >= 6);
    assert.deepEqual([ada.inputs("left", "right"), await ada.page.evaluate("buzzes")], [[], [30, 30, 30, 200]]);
    await tv.press("Pause");
    await ada.hold(false);
    await tv.press("Resume");
    await until(() => !tv.last.room.paused && ada.inputs("hold").at(-1).input.value === false);
    await until(() => tv.last.view.acks[0] === ada.inputs("hold").at(-1).seq);
    const [{ tick }, steps] = [tv.view, tv.view.steps[0]];
    await until(() => tv.view.tick > tick + 30);
    assert.equal(tv.view.steps[0], steps);
  }),
);
