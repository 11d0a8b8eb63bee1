// Whose scores are whose, and what the pages say of them.
import assert from "node:assert/strict";
import test from "node:test";

import { byKeyboard, listed, lists, passTime, PLAYERS, running, start } from "./support/arcade.js";
import { keyOf, storeBronze, storeSolution } from "./support/runs.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const best = ({ page }) => page.locator(".figures .best b");

/** From a start card, solves Spring's first level in 32 steps and two more for each detour. */
async function solve(screen, detours) {
  screen.last = {};
  await screen.press("Play");
  await running(screen);
  for (const move of Array(detours).fill(["right", "left"]).flat()) await byKeyboard(screen)(move);
  await PLAYERS["spring-1"](screen, byKeyboard(screen));
}

test(
  "three players at one browser each have a row and a best, and only renaming moves a row to another name",
  atVenue(async (venue) => {
    const computer = await venue.computer();
    await computer.page.goto(`${venue.insecure}/arcade?game=spring-1`);
    for (const [name, detours, rank] of [["Ada", 1, 1], ["Bo", 3, 2], ["Cy", 0, 1]]) {
      await computer.page.locator("#name:focus").waitFor();
      await computer.page.keyboard.type(name);
      await best(computer).waitFor({ state: "detached" });
      await solve(computer, detours);
      await computer.shows(`A new personal best! Number ${rank}`);
      assert.equal(await best(computer).textContent(), String(32 + 2 * detours));
      await computer.press("Change player");
    }

    await computer.page.reload();
    await computer.press("Bo");
    await best(computer).getByText("38").waitFor();
    await computer.press("Rename");
    for (const [name, answer] of [["ada", "Another player here has that name."], ["Bob", "Who is playing?"]]) {
      await computer.page.getByLabel("New name for Bo").fill(name);
      await computer.press("Save");
      await computer.shows(answer);
    }
    await solve(computer, 2);
    await lists(computer, ["Cy 32", "Ada 34", "Bob 36"]);
    assert.equal(await best(computer).textContent(), "36");

    // The server drops a character that cannot be seen, which makes this Ada's name.
    await computer.press("Change player");
    await computer.page.getByLabel("Your name").fill("A\u200bda");
    await solve(computer, 0);
    await lists(computer, ["Cy 32", "Ada 32", "Bob 36"]);
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "the one key that a browser kept in 0.1.0 stays with the name on its rows, whose medal and solved level show",
  atVenue(async (venue) => {
    const [computer, { score }] = await Promise.all([venue.computer(), storeBronze(venue, "Ada"), storeSolution(venue, "Ada")]);
    const { page } = computer;
    const medal = (within) => page.locator(within).getByRole("img", { name: "Bronze medal" }).waitFor();
    await page.goto(`${venue.insecure}/healthz`);
    await page.evaluate((key) => Object.assign(localStorage, { "blob-island.player-key": key, "blob-island.name": "Bo" }), keyOf("Ada"));
    await page.goto(`${venue.insecure}/arcade?game=spring-1`);
    await solve(computer, 1);
    await lists(computer, ["Ada 32", "Bo 34"]);

    await page.goto(`${venue.insecure}/arcade?game=spring-2`);
    await computer.press("Ada");
    await page.getByRole("link", { name: "Level 1, solved" }).waitFor();
    assert.equal(await page.locator(".solved").count(), 1);
    await start(computer, venue.insecure, "snake", "Ada");
    await Promise.all([medal("#bar"), best(computer).getByText(String(score)).waitFor()]);
    await page.goto(`${venue.insecure}/arcade`);
    await Promise.all([medal(".games"), computer.shows(`Best: ${score}`), computer.shows("Solved: 1 of 8")]);
    await page.goto(`${venue.insecure}/scores?board=snake`);
    await medal(".entry.own");
  }),
);

test(
  "a score of 0 gets no praise and no row, and a challenge that is cut at midnight shows the board of its own day",
  atVenue(async (venue) => {
    const computer = await venue.computer();
    await start(computer, venue.insecure, "snake&daily", "Ada");
    const { day, time_left_ms } = computer.last.run;
    // A snake that has not been steered stands still, and scores nothing.
    await computer.press("Pause");
    await until(() => computer.sent.some(({ paused }) => paused));
    const asked = computer.page.waitForRequest((request) => request.url().endsWith(`day=${day}`));
    await passTime(computer, Math.max(Math.floor(time_left_ms / 1000) - 30, 0));
    await computer.shows("Time is nearly up");
    await passTime(computer, 24 * 3600);
    await asked;
    for (const words of ["The day ended at midnight UTC", "Yesterday's challenge", "A score of 0 goes on no board.", "No scores yet"]) {
      await computer.shows(words);
    }
    const board = await fetch(`http://127.0.0.1:${venue.port}/api/leaderboards/snake-daily?day=${day}`);
    assert.deepEqual([(await board.json()).entries[0].score, await best(computer).count()], [0, 0]);
  }),
);

test(
  "a board says when its day ends, can be loaded again, and is as it was after a replay",
  atVenue(
    async (venue) => {
      const names = Array.from({ length: 23 }, (_, index) => `Player ${index}`);
      const [phone] = await Promise.all([venue.phone({ timezoneId: "America/Los_Angeles" }), ...names.map((name) => storeSolution(venue, name))]);
      const { page } = phone;
      await page.route("**/api/leaderboards/**", (route) => route.fulfill({ status: 503, headers: { date: "Sat, 31 Jan 2026 20:30:00 GMT" } }));
      await page.goto(`${venue.insecure}/scores?board=spring-1&period=day`);
      await Promise.all([phone.shows("The server did not answer."), phone.shows("Ends in 3 h")]);
      await page.getByRole("link", { name: "This week" }).click();
      await Promise.all([phone.shows("The server did not answer."), phone.shows("Ends in 27 h")]);
      await page.unrouteAll();
      await phone.press("Load again");
      await phone.press("More");
      await page.locator(".entry").nth(22).waitFor();
      const rows = await listed(phone);

      for (const back of [() => page.getByRole("link", { name: "Scores" }).click(), () => page.goBack()]) {
        await page.locator(".entry").last().click();
        await phone.shows("This shows a solution");
        await back();
        await lists(phone, rows);
        const { y, height } = await page.locator(".entry").last().boundingBox();
        assert.ok(y + height <= page.viewportSize().height + 1);
        assert.equal(await page.locator("[aria-current]").last().textContent(), "This week");
      }
    },
    ["--no-address-limits"],
  ),
);
