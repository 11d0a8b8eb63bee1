// Every screen of the arcade, in every language. SCREENS=FOLDER keeps the pictures, as it does for the evening.
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Album } from "./support/album.js";
import { byKeyboard, LEVEL_1, PLAYERS, start } from "./support/arcade.js";
import { atVenue } from "./support/venue.js";

const OPENINGS = { wallnumber: [..."0123456789".repeat(3)], fire: ["left"], snake: [], "spring-1": LEVEL_1.slice(0, 5) };

test(
  "every screen of the arcade can be read in every language",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const [album, screens] = [new Album(), { computer: await venue.computer(), phone: await venue.phone() }];
    const both = (act) => Promise.all(Object.entries(screens).map(([name, screen]) => act(screen, name)));
    const visit = async (moment, path) => {
      await both((screen) => screen.page.goto(venue.insecure + path, { waitUntil: "networkidle" }));
      await album.look(`arcade-${moment}`, screens);
    };
    await visit("home", "/");
    await visit("menu", "/arcade");
    for (const [game, opening] of Object.entries(OPENINGS)) {
      await visit(`${game}-card`, `/arcade?game=${game}`);
      await both(async (screen, name) => {
        await start(screen, venue.insecure, game, name === "phone" ? "가나다라마바사아자차카타파하가나" : "W".repeat(16));
        for (const move of opening) await byKeyboard(screen)(move).then(() => sleep(20));
      });
      await album.look(`arcade-${game}`, screens);
      if (game === "snake") {
        await both((screen) => screen.press("Pause"));
        await album.look("arcade-paused", screens);
        await both((screen) => screen.press("Resume"));
      }
      await both(async (screen) => {
        if (game === "spring-1") for (const move of LEVEL_1.slice(5)) await byKeyboard(screen)(move);
        else await PLAYERS[game](screen, byKeyboard(screen));
        await screen.shows("All scores");
      });
      await album.look(`arcade-${game}-end`, screens);
    }
    await visit("scores", "/scores?board=spring-1");
    await visit("warning", `/scores?run=${screens.phone.last.result.run}`);
    await both((screen) => screen.press("Show me"));
    await album.look("arcade-replay", screens);
    assert.deepEqual([album.faults, venue.errors], [[], []]);
  }),
);
