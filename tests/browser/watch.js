// Takes pictures of one mission as bots play it on the real pages: node tests/browser/watch.js MISSION PLAYERS FOLDER [SECONDS…]
// The TV and one guest's phone are pictured in the briefing, at each of those seconds of play, and at the end.
// That guest fiddles at random. Whatever cannot be read, in any language or on any size of phone, is printed.
import { mkdirSync } from "node:fs";
import { join } from "node:path";

import { Album } from "./support/album.js";
import { fiddleByTouch, Tour } from "./support/tour.js";
import { atVenue } from "./support/venue.js";

const [mission, players, folder, ...asked] = process.argv.slice(2);
const moments = asked.length ? asked.map(Number) : [1, 4, 8, 12, 16, 21, 26, 32];

await atVenue(async (venue) => {
  venue.canFreeze = true;
  const tour = await Tour.ofMissions(venue, [mission], Number(players));
  const [{ tv, phones: [phone] }, album] = [tour, new Album(venue)];
  await phone.page.setViewportSize({ width: 320, height: 454 });
  mkdirSync(folder, { recursive: true });
  const picture = async (moment, { isChecked }) => {
    for (const [name, { page }] of Object.entries({ tv, phone })) {
      await page.evaluate("drawNow(), skipTime(300), drawNow()");
      await page.screenshot({ path: join(folder, `${name}-${mission}-${players}-${moment}.png`), animations: "disabled" });
    }
    if (isChecked) await album.look(moment, { tv, phone });
  };

  /** The pages' clocks keep up with the game, so that what has passed is no longer shown. */
  const advance = async (seconds) => {
    for (const { page } of [tv, phone]) await page.evaluate(`drawNow(), skipTime(${1000 * seconds})`);
    await tour.advance(seconds);
  };

  await tour.playFor(4, 1);
  await picture("00-briefing", { isChecked: true });
  await phone.press("I'm ready");
  await tour.playUntil(({ stage }) => stage === "playing", 0);
  const start = tv.view.tick;
  for (const [index, second] of moments.entries()) {
    const left = () => (tv.view.stage === "playing" ? second - (tv.view.tick - start) / 30 : 0);
    if (left() > 0) await fiddleByTouch(phone, tour.roll);
    while (left() > 0.01) await advance(left() > 1.5 ? 1 : Math.min(left(), 0.5));
    if (tv.view.stage === "playing") await picture(second.toFixed(1).padStart(4, "0"), { isChecked: index === 1 });
  }
  while (tv.view.stage !== "recap") await advance(1);
  await picture("98-finish", { isChecked: false });
  for (const seconds of [2.5, 2]) await advance(seconds);
  await picture("99-result", { isChecked: false });
  console.log([...album.faults, ...venue.errors].join("\n"));
})();
