// Every screen of the arcade, in every language. SCREENS=FOLDER keeps the pictures, as it does for the evening.
import assert from "node:assert/strict";
import test from "node:test";

import { Album } from "./support/album.js";
import { byKeyboard, goOffline, LEVEL_1, PLAYERS, running, start } from "./support/arcade.js";
import { storeBronze } from "./support/runs.js";
import { atVenue } from "./support/venue.js";

const OPENINGS = { wallnumber: [..."0123456789"], fire: ["left"], snake: [], "spring-1": LEVEL_1.slice(0, 5) };
const NAMES = { computer: "W".repeat(16), phone: "가나다라마바사아자차카타파하가나" };

test(
  "every screen of the arcade can be read in every language",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const [album, screens] = [new Album(), { computer: await venue.computer(), phone: await venue.phone() }];
    const both = (act) => Promise.all(Object.entries(screens).map(([name, screen]) => act(screen, name)));
    const look = async (moment, words) => {
      if (words) await both((screen) => screen.shows(words));
      await album.look(`arcade-${moment}`, screens);
    };
    const visit = async (moment, path, words) => {
      await both((screen) => screen.page.goto(venue.insecure + path));
      await look(moment, words);
    };
    const bronze = await storeBronze(venue, "M".repeat(16));
    await visit("home", "/", "Scores");
    for (const [game, opening] of Object.entries(OPENINGS)) {
      await visit(`${game}-card`, `/arcade?game=${game}${game === "fire" ? "&daily" : ""}`, "Controls");
      await both(async (screen, name) => {
        await start(screen, venue.insecure, game, NAMES[name]);
        for (const move of opening) await byKeyboard(screen)(move);
      });
      await look(game);
      if (game === "snake") {
        await both((screen) => screen.press("Pause"));
        await look("paused", "Paused");
        await both((screen) => screen.press("Resume"));
      }
      await both(async (screen) => {
        if (game === "spring-1") for (const move of LEVEL_1.slice(5)) await byKeyboard(screen)(move);
        else await PLAYERS[game](screen, byKeyboard(screen));
      });
      await look(`${game}-end`, "Change player");
    }
    const { run } = screens.phone.last.result;
    await both((screen) => screen.press("Change player").then(() => screen.press("Rename")));
    await look("rename", "New name for");
    await visit("menu", "/arcade", "Solved: 1 of 8");
    await visit("scores", "/scores?board=snake&period=day", "Choose a row");
    await visit("warning", `/scores?run=${run}`, "This shows a solution");
    await both((screen) => screen.press("Show me"));
    await look("replay", "Steps in all");
    await visit("medal-replay", `/scores?run=${bronze.run}`, "Final score");
    assert.deepEqual([album.faults, venue.errors], [[], []]);
  }),
);

test(
  "a phone's fullest bar, its offline banner and the lead's question can be read in every language",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const [album, proxy, tv] = [new Album(), await venue.proxy(), await venue.screenless()];
    const { code } = tv.last.welcome;
    const command = (command, more) => tv.send({ type: "host", epoch: tv.last.view.epoch, command, ...more });
    const phone = await venue.guest(code, NAMES.computer, proxy.origin);
    const other = await venue.puppet(code, NAMES.phone);
    command("choose", { game: "spring-1" });
    command("start");
    await phone.press("I'm ready");
    other.input({ kind: "ready" });
    await running(phone);
    await PLAYERS["spring-1"](phone, byKeyboard(phone));
    await phone.shows("A new personal best");
    await album.look("arcade-contest-end", { phone });
    await phone.press("End the contest");
    await album.look("arcade-contest-question", { phone });

    await start(phone, proxy.origin, "spring-1", NAMES.computer);
    for (const move of LEVEL_1.slice(0, 12)) await byKeyboard(phone)(move);
    await phone.page.locator(".figures .best").waitFor();
    await goOffline(phone, proxy);
    await album.look("arcade-offline", { phone });
    assert.deepEqual(album.faults, []);
  }),
);
