// Plays a game and saves every screen at every size: node tests/browser/gallery.js FOLDER [--long-names]
import { setTimeout as sleep } from "node:timers/promises";

import { save } from "./support/album.js";
import { begin, findSpot, findTarget, openLock, run, shoot } from "./support/play.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const NAMES =
  process.argv.includes("--long-names")
    ? ["W".repeat(16), "가나다라마바사아자차카타파하가나", "Maximiliana Wolf", "سارة عبد الرحمن", "👩‍👩‍👧".repeat(16), "ศิริพร O’Neil"]
    : ["Ada", "Zoë", "Bo", "Priya", "승연", "Marco"];

await atVenue(async (venue) => {
  const lost = await venue.tv(venue.secure);
  await save("no-address", { tv: lost });
  await lost.page.close();
  const [tv, touch] = [await venue.tv(), await venue.phone()];
  await touch.page.goto(venue.insecure);
  await save("home", { tv, touch });
  await touch.page.goto(`${venue.insecure}/join`);
  await touch.fillIn("12", NAMES[0]);
  await save("join", { touch });
  await touch.join(venue.insecure, tv.code, NAMES[0]);
  const tilt = await venue.guest(tv.code, NAMES[1], venue.secure);
  await tilt.startTilting();
  const puppets = [];
  for (const name of NAMES.slice(2)) puppets.push(await venue.puppet(tv.code, name));
  const audience = await venue.guest(tv.code, "Seventh");
  await sleep(1000);
  await save("lobby", { tv, touch, tilt, audience });
  await audience.page.goto("about:blank");
  await tilt.press("Menu");
  await save("menu", { tilt });
  await tilt.press("Back to the game");

  await tv.press("Start game");
  await sleep(600);
  await save("briefing-1", { tv, touch });
  await begin(1, tv, [touch, tilt], puppets);
  await until(() => tv.view.stage === "countdown");
  await save("countdown", { tv, touch });
  await tv.reaches("MISSION_1");
  await Promise.all([run(tv, touch, 120), run(tv, tilt, 96), ...puppets.map((puppet, n) => puppet.run([70, 84, 38, 56][n]))]);
  await save("race", { tv, touch, tilt });
  await touch.press("Menu");
  await touch.press("Pause");
  await save("paused", { tv, touch, tilt });
  await tv.press("Resume");
  await until(() => !tv.last.room.paused);
  await run(tv, tilt, 120);
  for (const puppet of puppets.slice(0, 2)) await puppet.run(120);
  await sleep(2600);
  await save("result-1", { tv, touch });

  await tv.reaches("PRE_MISSION_2");
  await sleep(600);
  await save("briefing-2", { tv, touch, tilt });
  await begin(2, tv, [touch, tilt], puppets);
  await tv.reaches("MISSION_2");
  puppets[0].input({ kind: "tilt", x: 0, y: 0 });
  puppets[0].input({ kind: "tap" });
  puppets[0].input({ kind: "tilt", x: -420, y: 0 });
  for (let lock = 0; lock < 3; lock++) {
    await findSpot(tv, touch, tilt);
    if (lock === 2) await save("locks", { tv, touch, tilt });
    await openLock(touch, tilt);
  }
  await sleep(2400);
  await save("result-2", { tv });

  await tv.reaches("PRE_MISSION_3");
  await sleep(600);
  await save("briefing-3", { tv });
  await begin(3, tv, [touch, tilt], puppets);
  await tv.reaches("MISSION_3");
  for (let hit = 0; hit < 3; hit++) {
    await findTarget(tv, touch);
    if (hit === 1) await save("hunt", { tv, touch, tilt });
    await shoot(touch);
  }
  await sleep(2600);
  await save("result-3", { tv, tilt });
  await tv.reaches("END");
  await sleep(600);
  await save("end", { tv, touch, tilt });
  venue.errors.forEach((error) => console.error(error));
})();
