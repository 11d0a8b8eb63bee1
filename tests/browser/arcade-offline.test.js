// Runs that lose the server: what the page promises meanwhile, and what becomes of them.
import assert from "node:assert/strict";
import test from "node:test";

import { byKeyboard, goOffline, goOnline, LEVEL_1, lists, passTime, PLAYERS, running, start } from "./support/arcade.js";
import { unreadable } from "./support/layout.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

/** Closes the tab, and opens `address` in a new one. */
async function reopen(screen, address) {
  const context = screen.page.context();
  await screen.page.close();
  await screen.attach(await context.newPage());
  await screen.page.goto(address);
}

test(
  "a solution that was found offline is sent after its tab has been closed, even once its room has ended",
  atVenue(async (venue) => {
    const [computer, proxy] = [await venue.computer(), await venue.proxy()];
    await start(computer, proxy.origin, "spring-1", "Ada");
    // The server is not told, so it still holds the old connection when the new tab comes.
    proxy.cut();
    await PLAYERS["spring-1"](computer, byKeyboard(computer));
    await computer.shows("Checking your run");
    await reopen(computer, "about:blank");
    proxy.restoreUnnoticed();
    await computer.page.goto(`${proxy.origin}/arcade?game=spring-1`);
    await lists(computer, ["Ada 32"]);

    await start(computer, proxy.origin, "spring-1", "Bo");
    proxy.reset();
    proxy.cut();
    await PLAYERS["spring-1"](computer, byKeyboard(computer));
    await computer.shows("Your solution is kept");
    await passTime(computer, 700);
    await reopen(computer, "about:blank");
    proxy.reset();
    await computer.page.goto(`${proxy.origin}/arcade`);
    await computer.page.getByRole("link", { name: "Send it" }).click();
    await lists(computer, ["Ada 32", "Bo 32"]);
  }),
);

test(
  "neither a pause nor the wait after game over costs an offline run its rank, and a run that outlives its room is reported",
  atVenue(async (venue) => {
    const [computer, proxy] = [await venue.computer(), await venue.proxy()];
    await start(computer, proxy.origin, "snake", "Ada");
    await goOffline(computer, proxy);
    await computer.press("Pause");
    await computer.shows("Free pauses left after this one: 2");
    await passTime(computer, 75);
    await computer.press("Resume");
    await computer.page.keyboard.press("ArrowUp");
    await computer.shows("Checking your run");
    await passTime(computer, 75);
    await computer.shows(/This run counts if you are back within [67]\smin/);
    await goOnline(computer, proxy);
    assert.ok((await until(() => computer.last.result)).ranked);

    await start(computer, proxy.origin, "wallnumber", "Ada");
    await computer.press("Pause");
    await until(() => computer.sent.some(({ run, paused }) => run === computer.last.run.run && paused));
    await reopen(computer, "about:blank");
    await passTime(computer, 700);
    const board = async () => (await fetch(`http://127.0.0.1:${venue.port}/api/leaderboards/wallnumber`)).json();
    const { score } = await until(async () => (await board()).entries[0]);
    await computer.page.goto(`${proxy.origin}/arcade?game=wallnumber`);
    await computer.shows(`Your last run ended while you were away. Its score of ${score} was stored.`);
  }),
);

test(
  "a contestant who stays offline is warned, then sees one score and why it was cut, and the TV says why too",
  atVenue(async (venue) => {
    const [tv, proxy] = [await venue.tv(), await venue.proxy()];
    const [ada, bo] = [await venue.guest(tv.code, "Ada", proxy.origin), await venue.puppet(tv.code, "Bo")];
    await tv.chooseGame("Harbinger of Spring");
    await tv.press("Start game");
    await ada.press("I'm ready");
    bo.input({ kind: "ready" });
    await running(ada);
    for (const move of LEVEL_1.slice(0, 2)) await byKeyboard(ada)(move);
    await until(() => ada.last.acked.moves === 2);
    await goOffline(ada, proxy);
    for (const move of LEVEL_1.slice(2, 9)) await byKeyboard(ada)(move);
    await Promise.all([ada.shows(/This run counts if you are back within \d+\ss/), tv.shows("Offline")]);
    const [board, banner] = await Promise.all(["#board", ".playfield .notice"].map((part) => ada.page.locator(part).boundingBox()));
    assert.ok(banner.y >= board.y + board.height);

    await passTime(ada, 35);
    await ada.shows(/Reconnect within|Offline too long/);
    await passTime(ada, 35);
    await Promise.all([ada.shows("Offline too long"), tv.shows("Cut short: offline too long")]);
    assert.deepEqual(await unreadable(tv), []);
    await goOnline(ada, proxy);
    await ada.shows("Cut short: you were offline for too long. Only the moves that reached the server count.");
    assert.deepEqual(await ada.page.locator(".steps b, .headline .figure, .entry.own b").allTextContents(), ["2", "Steps: 2", "2"]);
  }),
);
