// A client that crashes comes back by itself.
import assert from "node:assert/strict";
import test from "node:test";

import { byKeyboard, LEVEL_1, running, start } from "./support/arcade.js";
import { EXCEPTION, TRAP } from "./support/faults.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const NOTICE = "This page stopped working";

/** Crashes the client, runs `meanwhile`, and checks that a new page takes the same place. */
async function crash(screen, fault, meanwhile) {
  const { token } = screen.last.welcome;
  // The old page is still sent messages until it goes.
  const gone = screen.page.waitForEvent("framenavigated", { timeout: 60_000 }).then(() => (screen.last = {}));
  await screen.page.evaluate(fault);
  await meanwhile?.();
  await gone;
  assert.equal((await until(() => screen.last.welcome)).token, token);
}

for (const [kind, fault] of [["a trap", TRAP], ["an exception", EXCEPTION]]) {
  test(
    `after ${kind} in its client, a TV, a phone and the arcade each return to their place and play on`,
    atVenue(async (venue) => {
      const tv = await venue.tv();
      const ada = await venue.guest(tv.code, "Ada");
      await ada.press("Start game");
      await Promise.all([tv.reaches("PRE_MISSION_1"), ada.reaches("PRE_MISSION_1")]);
      await Promise.all([crash(tv, fault), crash(ada, fault)]);
      await until(() => ada.last.room?.paused === false);
      await tv.press("Skip");
      await until(() => tv.view.stage !== "briefing");
      await venue.skipTo(tv.code, "MISSION_1");
      await ada.reaches("MISSION_1");
      await until(() => ada.view.stage === "playing");
      await ada.tapPad("left");
      await until(() => tv.view.steps[0] === 1);

      const player = await venue.computer();
      await start(player, venue.insecure, "spring-1", "Ed");
      // The first move comes too close to the crash to be reported.
      await crash(player, `document.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" })), ${fault}`);
      await running(player);
      await until(() => player.last.acked.moves === 1);
      for (const move of LEVEL_1.slice(1)) await byKeyboard(player)(move);
      assert.equal((await until(() => player.last.result)).score, LEVEL_1.length);
    }),
  );
}

test(
  "a crashed page says so and waits for the server, and an error from outside the client changes nothing",
  atVenue(async (venue) => {
    const [tv, proxy] = [await venue.tv(), await venue.proxy()];
    const ada = await venue.guest(tv.code, "Ada", proxy.origin);
    await ada.page.evaluate(() => {
      const heard = ["error", "unhandledrejection"].map((type) => new Promise((hear) => addEventListener(type, () => hear())));
      setTimeout(() => JSON.parse("{"));
      Promise.reject(new Error("an extension's"));
      return Promise.all(heard);
    });
    assert.equal(await ada.page.getByText(NOTICE).count(), 0);

    proxy.cut();
    await crash(ada, TRAP, async () => {
      await ada.shows(NOTICE);
      await ada.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/api/server"));
      await ada.shows(NOTICE);
      proxy.reset();
    });
  }),
);

test(
  "a client that crashes as it starts is tried again, but not in a tight loop",
  atVenue(async (venue) => {
    const screen = await venue.computer();
    await screen.page.addInitScript(`{
      const births = JSON.parse(sessionStorage.births ?? "[]").concat(performance.timeOrigin);
      sessionStorage.births = JSON.stringify(births);
      if (births.length < 3) ${TRAP};
    }`);
    await screen.page.goto(`${venue.insecure}/tv`);
    await screen.page.locator("#room-code").waitFor();
    const [first, second, third] = JSON.parse(await screen.page.evaluate("sessionStorage.births"));
    assert.ok(Math.min(second - first, third - second) > 2900);
  }),
);
