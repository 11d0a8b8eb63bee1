// Films bots playing a game on the real TV page, for the README: node tests/browser/film.js FILE.gif
// It needs ImageMagick's `convert`.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const FRAME = 100;

await atVenue(async (venue) => {
  venue.framePeriod = 0;
  const tv = await venue.tv();
  await tv.page.setViewportSize({ width: 960, height: 540 });
  const starter = await venue.puppet(tv.code, "Pepper");
  await tv.press("Start game");
  await tv.reaches("PRE_MISSION_1");
  starter.send({ type: "leave" });
  await until(() => tv.last.room.lead === null);
  const fan = await venue.puppet(tv.code, "Audience");
  await tv.page.mouse.move(0, 0);

  let newest;
  tv.devtools.on("Page.screencastFrame", ({ data, sessionId }) => {
    newest = data;
    tv.devtools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await tv.devtools.send("Page.startScreencast", { format: "png", everyNthFrame: 3 });
  const files = [];
  /** Keeps the last `seconds` before `isOver`. */
  const clip = async (seconds, isOver) => {
    const frames = [];
    for (let due = Date.now(); !isOver(); await sleep((due += FRAME) - Date.now())) frames.push(newest);
    for (const frame of frames.slice((-seconds * 1000) / FRAME)) {
      files.push(join(venue.folder, `${files.length}.png`));
      writeFileSync(files.at(-1), frame, "base64");
    }
  };
  const aMomentAfter = (hasHappened, millis) => {
    let at;
    return () => Date.now() > (at ??= hasHappened() ? Date.now() + millis : undefined);
  };

  await until(() => tv.view.stage === "playing" && Math.max(...tv.view.steps) > tv.view.distance - 14);
  fan.send({ type: "cheer", emote: "bravo" });
  await clip(4, aMomentAfter(() => tv.view.aboard.length >= 3, 200));
  await until(() => tv.view.stage === "playing" && tv.view.pairs);
  await clip(3.5, aMomentAfter(() => tv.view.pairs.some((pair) => pair.opened === 2), 900));
  await until(() => tv.view.stage === "playing" && tv.view.hunters, 120_000);
  await clip(3.5, aMomentAfter(() => tv.view.hunters.some((hunter) => hunter.lives === 1), 900));
  await tv.reaches("END");
  await clip(2.5, aMomentAfter(() => true, 3200));
  execFileSync("convert", ["-delay", String(FRAME / 10), ...files, "+dither", "-colors", "128", "-layers", "Optimize", process.argv[2]]);
})();
