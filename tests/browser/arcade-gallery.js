// Plays the arcade and saves every screen at every size: node tests/browser/arcade-gallery.js FOLDER
import { setTimeout as sleep } from "node:timers/promises";

import { save } from "./support/album.js";
import { byKeyboard, LEVEL_1, PLAYERS, running, start } from "./support/arcade.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const OPENINGS = { wallnumber: [..."0123456789".repeat(7)], fire: ["left"], snake: [], "spring-1": LEVEL_1.slice(0, 5) };

await atVenue(async (venue) => {
  const screens = { computer: await venue.computer(), phone: await venue.phone() };
  const both = (act) => Promise.all(Object.entries(screens).map(([name, screen]) => act(screen, name)));
  const visit = async (moment, path) => {
    await both((screen) => screen.page.goto(venue.insecure + path, { waitUntil: "networkidle" }));
    await save(moment, screens);
  };
  await visit("home", "/");
  await visit("menu", "/arcade");
  for (const [game, opening] of Object.entries(OPENINGS)) {
    await visit(`${game}-card`, `/arcade?game=${game}`);
    await both(async (screen, name) => {
      await start(screen, venue.insecure, game, name === "phone" ? "Maximiliana Wolf" : "Ada");
      for (const move of opening) await byKeyboard(screen)(move).then(() => sleep(20));
    });
    await save(game, screens);
    if (game === "snake") {
      await both((screen) => screen.press("Pause"));
      await save("paused", screens);
      await both((screen) => screen.press("Resume"));
    }
    await both(async (screen) => {
      if (game === "spring-1") for (const move of LEVEL_1.slice(5)) await byKeyboard(screen)(move);
      else await PLAYERS[game](screen, byKeyboard(screen));
      await screen.page.waitForSelector(".entry.own");
    });
    await save(`${game}-end`, screens);
  }
  await visit("warning", `/scores?run=${screens.phone.last.result.run}`);
  await visit("scores", "/scores");
  await both((screen) => screen.page.locator("a.entry").first().click());
  await sleep(1500);
  await save("replay", screens);
  await both((screen) => screen.page.goto("about:blank"));

  const tv = await venue.tv();
  const phone = await venue.guest(tv.code, "Ada");
  const puppets = [];
  for (const name of ["Zoë", "W".repeat(16), "Priya", "승연", "Marco"]) puppets.push(await venue.puppet(tv.code, name));
  await tv.press("Game: Blob Island");
  await save("lobby", { tv, phone });
  await tv.press("Start game");
  await phone.shows("I'm ready");
  await save("contest-briefing", { tv, phone });
  await tv.press("Skip");
  await running(phone);
  const report = (puppet, from, moves, tick) => puppet.send({ type: "moves", run: puppet.last.run.run, from, moves, tick });
  puppets.forEach((puppet) => report(puppet, 0, [], 0));
  await sleep(2500);
  puppets.forEach((puppet, n) => report(puppet, 0, Array.from({ length: 40 + 20 * n }, (_, i) => [i, String(i % 10)]), 130));
  await save("contest", { tv, phone });
  await tv.press("End now");
  await until(() => phone.last.result);
  await sleep(1500);
  await save("contest-end", { tv, phone });
  venue.errors.forEach((error) => console.error(error));
})();
