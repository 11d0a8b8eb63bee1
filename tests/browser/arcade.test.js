// The arcade, from its menu to its leaderboards.
import assert from "node:assert/strict";
import test from "node:test";

import { byKeyboard, byKeypad, bySwipe, LEVEL_1, lists, native, passTime, PLAYERS, running, setHidden, start } from "./support/arcade.js";
import { unreadable } from "./support/layout.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const fetchReplay = async (venue, run) => (await fetch(`http://127.0.0.1:${venue.port}/api/runs/${run}`)).text();
const shownScore = (screen) => screen.page.locator(".figures b").first().textContent();

for (const [game, play] of Object.entries(PLAYERS)) {
  test(
    `${game} is played to its end by keyboard and by touch, and both scores are on the board`,
    atVenue(async (venue) => {
      const [computer, phone] = [await venue.computer(), await venue.phone()];
      const players = [
        [computer, "<b>Keys</b>", byKeyboard(computer)],
        [phone, "Thumbs", game.startsWith("spring") ? bySwipe(phone) : byKeypad(phone)],
      ];
      await Promise.all(
        players.map(async ([screen, name, press]) => {
          await start(screen, venue.insecure, game, name);
          await play(screen, press);
          const result = await until(() => screen.last.result);
          const replay = await fetchReplay(venue, result.run);
          assert.ok(result.ranked && JSON.parse(replay).moves.length >= 2);
          await screen.page.locator(".entry.own", { hasText: name }).waitFor();
          assert.deepEqual([JSON.parse(native(replay)).score, Number(await shownScore(screen))], [result.score, result.score]);
        }),
      );
      await phone.page.getByRole("link", { name: "All scores" }).click();
      for (const [screen, name] of players) {
        assert.equal(await phone.page.locator(".scores .entry", { hasText: name }).locator("b").textContent(), String(screen.last.result.score));
      }
      assert.deepEqual(venue.errors, []);
    }),
  );
}

test(
  "a key shows on the next frame with the network gone, and neither that nor a reload loses the run",
  atVenue(async (venue) => {
    venue.framePeriod = 0;
    const [computer, proxy] = [await venue.computer(), await venue.proxy()];
    await start(computer, proxy.origin, "spring-1", "Ada");
    const press = byKeyboard(computer);
    proxy.cut();
    const afterOneFrame = await computer.page.evaluate(async () => {
      for (const type of ["keydown", "keyup"]) document.dispatchEvent(new KeyboardEvent(type, { code: "KeyA", key: "q" }));
      await new Promise(requestAnimationFrame);
      return document.querySelector(".figures b").textContent;
    });
    assert.equal(afterOneFrame, "1");
    for (const move of LEVEL_1.slice(1, 20)) await press(move);
    proxy.reset();
    await computer.page.reload();
    await until(async () => computer.last.acked.moves === 20 && (await shownScore(computer)) === "20");
    await running(computer);

    proxy.cut();
    for (const move of LEVEL_1.slice(20)) await press(move);
    await computer.shows("Checking your run");
    proxy.restore();
    await Promise.all([computer.shows("Perfect!"), computer.shows("Number 1 on the board")]);
  }),
);

test(
  "a hidden tab or a reload pauses a timed run and hides its board, and the run is still ranked",
  atVenue(async (venue) => {
    const computer = await venue.computer();
    await start(computer, venue.insecure, "snake", "Ada");
    await until(() => computer.last.acked.tick > 10);
    await setHidden(computer, true);
    await computer.shows("Free pauses left after this one: 2");
    await computer.page.locator("#board.napping").waitFor();
    await passTime(computer, 120);
    await setHidden(computer, false);
    await computer.page.keyboard.press("p");
    await computer.page.locator("#board:not(.napping)").waitFor();
    // Until the server has been told of its end, a reload would go on with the first pause.
    await until(() => computer.sent.some(({ type, paused }) => type === "run_pause" && !paused));
    await computer.page.reload();
    await computer.shows("Free pauses left after this one: 1");
    await computer.press("Resume");
    await computer.page.keyboard.press("w");
    const first = await until(() => computer.last.result);
    assert.ok(first.ranked);

    await computer.press("Play again");
    await until(() => computer.last.run.run !== first.run);
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "AZERTY with and without Shift and the numpad with and without NumLock give the same moves, and a held key one",
  atVenue(async (venue) => {
    const computer = await venue.computer();
    await start(computer, venue.insecure, "wallnumber", "Ada");
    const key = (type, code, key, modifiers = 0) => computer.devtools.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
    for (const [code, typed, shift] of [["Digit4", "'"], ["Digit4", "4", 8], ["Numpad4", "4"], ["Numpad4", "ArrowLeft"]]) {
      for (const type of ["keyDown", "keyDown", "keyDown", "keyUp"]) await key(type, code, typed, shift);
      const { tick } = computer.last.acked;
      await until(() => computer.last.acked.tick > tick);
    }
    await key("keyDown", "Digit1", "&");
    // It comes up while another window has the focus.
    await computer.page.evaluate("dispatchEvent(new Event('blur'))");
    await key("keyDown", "Digit1", "&");
    await until(() => computer.last.acked.moves >= 6);
    assert.deepEqual(computer.sent.flatMap((message) => message.moves ?? []).map(([, move]) => move), ["4", "4", "4", "4", "1", "1"]);
  }),
);

test(
  "P pauses and R restarts by their places on a Russian keyboard, but on the start card they are letters of a name",
  atVenue(async (venue) => {
    const computer = await venue.computer();
    const { page } = computer;
    await page.goto(`${venue.insecure}/arcade?game=snake`);
    await page.locator("#name:focus").waitFor();
    await page.keyboard.type("Rob");
    await page.getByRole("heading", { name: "Snake" }).click();
    await page.keyboard.type("Maria");
    assert.deepEqual([await page.getByLabel("Your name").inputValue(), computer.sent], ["Maria", []]);
    await page.keyboard.press("Enter");
    await running(computer);
    assert.equal(computer.last.welcome.name, "Maria");

    const type = async (code, key) => {
      for (const type of ["keyDown", "keyUp"]) await computer.devtools.send("Input.dispatchKeyEvent", { type, code, key });
    };
    const first = computer.last.run.run;
    await type("KeyP", "з");
    await computer.shows("Paused");
    await type("KeyR", "к");
    await until(() => computer.last.run.run !== first);
    assert.equal(computer.last.welcome.name, "Maria");
  }),
);

test(
  "the wasm and native builds agree on the same replays",
  atVenue(async (venue) => {
    const computer = await venue.computer();
    await computer.page.goto(`${venue.insecure}/arcade`);
    await computer.shows("Harbinger of Spring");
    let state = 1;
    const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
    const scores = new Set();
    for (const [game, keys] of [["wallnumber", [..."0123456789"]], ["snake", LEVEL_1], ["fire", ["left", "right"]], ["spring", LEVEL_1]]) {
      for (let sample = 0; sample < 16; sample++) {
        let tick = 0;
        const moves = Array.from({ length: 400 }, () => [game === "spring" ? 0 : (tick += 1 + below(9)), keys[below(keys.length)]]);
        const seed = String(2n ** 64n - 1n - BigInt(below(2 ** 30)) * BigInt(sample * 2 ** 29));
        const file = JSON.stringify({ format: 1, game, level: 1 + (sample % 8), rules: 1, seed, moves });
        const inWasm = (at) => computer.page.evaluate(`wasm_bindgen.replay(${JSON.stringify(file)}, ${at})`);
        assert.equal(await inWasm(undefined), native(file));
        assert.equal(await inWasm(77), native(file, "--at", "77"));
        scores.add(JSON.parse(native(file)).score);
      }
    }
    assert.ok(scores.size > 20);
  }),
);

test(
  "a row opens its replay, after a warning if it is a solution, with pause and speed",
  atVenue(async (venue) => {
    const computer = await venue.computer();
    await start(computer, venue.insecure, "spring-1", "Ada");
    await computer.shows("Step on every patch");
    await PLAYERS["spring-1"](computer, byKeyboard(computer));
    await computer.page.getByRole("link", { name: "Next level" }).waitFor();
    await computer.page.locator("a.entry").click();
    await computer.shows("This shows a solution");
    await computer.press("Show me");
    await until(async () => (await computer.page.locator(".figure").textContent()) !== "Steps: 0");
    await computer.press("Pause");
    await computer.shows("Resume");
    const steps = await computer.page.locator(".figure").textContent();
    await computer.press("Speed 1x");
    await computer.shows("Speed 2x");
    assert.equal(await computer.page.locator(".figure").textContent(), steps);
    for (const button of ["Speed 2x", "Speed 4x", "Resume"]) await computer.press(button);
    for (const words of ["Steps: 32", "End of the replay", "Steps in all: 32", "Level 1", "Ada"]) await computer.shows(words);
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "a contest is chosen in the lobby, shown live on the TV, and leaves its scores on the lobby's board",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const phones = [await venue.guest(tv.code, "Ada"), await venue.guest(tv.code, "W".repeat(16))];
    const [ada, bo] = phones;
    await ada.chooseGame("Harbinger of Spring");
    await tv.shows("No scores yet");
    await tv.press("Start game");
    await Promise.all(phones.map((phone) => phone.press("I'm ready")));
    assert.deepEqual(await unreadable(tv), []);
    await Promise.all(phones.map(running));
    assert.equal(ada.last.run.seed, bo.last.run.seed);

    for (const move of ["right", "right", "down", "down"]) await byKeypad(bo)(move);
    await Promise.all([bo.shows("No way on"), until(() => tv.view.players[1].state.at[1] === 3)]);
    delete bo.last.acked;
    await bo.press("Try again");
    await until(() => tv.view.players[1].score === 0);
    await ada.page.reload();
    await ada.shows("Step on every patch");
    for (const move of ["right", "left"]) await byKeypad(bo)(move);
    await Promise.all(phones.map((phone) => PLAYERS["spring-1"](phone, byKeypad(phone))));
    await Promise.all([tv.reaches("POST_CONTEST"), tv.shows("Ada wins!")]);
    assert.equal(await tv.page.locator(".contestant canvas").count(), 2);
    assert.deepEqual(await unreadable(tv), []);

    await ada.press("Back to the lobby");
    await Promise.all(phones.map((phone) => phone.shows("Find your blob")));
    await until(async () => (await tv.page.locator(".records .entry b").allTextContents()).join() === "32,34");
    assert.deepEqual([await unreadable(tv), venue.errors], [[], []]);
  }),
);

test(
  "the lead ends a contest away from the keys and only after a yes, the others hear who did, and their lists follow",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const [ada, bo] = [await venue.guest(tv.code, "Ada"), await venue.guest(tv.code, "Bo")];
    const cy = await venue.puppet(tv.code, "Cy");
    await tv.chooseGame("Harbinger of Spring");
    await tv.press("Start game");
    await Promise.all([ada, bo].map((phone) => phone.press("I'm ready")));
    cy.input({ kind: "ready" });
    await Promise.all([ada, bo].map(running));
    const keys = await ada.page.locator("#surface").boundingBox();
    await PLAYERS["spring-1"](ada, byKeyboard(ada));
    await lists(ada, ["Ada 32"], ".entries:last-child");
    cy.send({ type: "moves", run: cy.last.run.run, from: 0, moves: ["right", "left", ...LEVEL_1].map((move) => [0, move]), tick: 0 });
    await lists(ada, ["Ada 32", "Cy 34"], ".entries:last-child");

    const end = await ada.page.getByRole("button", { name: "End the contest" }).boundingBox();
    assert.ok(end.y + end.height < keys.y + keys.height / 4);
    for (const button of ["End the contest", "Cancel", "End the contest"]) await ada.press(button);
    await ada.shows("End the contest for everyone?");
    assert.deepEqual(ada.sent.filter(({ command }) => command === "next"), []);
    await ada.press("Yes");
    await Promise.all([bo, tv].map((screen) => screen.shows("Ada ended the contest.")));
    await tv.shows("Not solved");
    assert.deepEqual([await unreadable(tv), venue.errors], [[], []]);
  }),
);
