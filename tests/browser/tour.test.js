// A three-day tour for two and for sixteen, with every screen looked at.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Album } from "./support/album.js";
import { until } from "./support/screen.js";
import { Tour } from "./support/tour.js";
import { atVenue } from "./support/venue.js";

const NAMES = ["Grandma Josefine", "Bo", "민준", "Zoë", "Maximiliana", "Kit", "WWWWWWWWWWWWWWWW", "Omar", "Ines", "Uncle Pete", "Li", "Noor", "Sam", "Theo"];

/** Two phones, and puppets to make up the party. */
async function gather(venue, size) {
  venue.canFreeze = true;
  const tv = await venue.tv();
  const phones = [await venue.guest(tv.code, "Ada"), await venue.guest(tv.code, "Ben")];
  const puppets = [];
  for (const name of NAMES.slice(0, size - 2)) puppets.push(await venue.puppet(tv.code, name));
  return new Tour(tv, phones, puppets);
}

/** Plays from the first briefing to the ending. `look` is called once for each kind of moment. Returns the missions. */
async function playThreeDays(tour, look) {
  const { tv, phones, puppets } = tour;
  const played = [];
  while (tv.view.stage !== "finale") {
    const { mission, points, decider } = tv.view;
    await tour.playFor(3, 1);
    await look(`${mission}-briefing`);
    puppets.forEach((puppet) => puppet.input({ kind: "ready" }));
    for (const phone of phones.filter(({ seat }) => tv.view.alive.includes(seat))) await phone.press("I'm ready");
    await tour.playUntil(({ stage }) => stage === "playing", 0);
    for (const [seconds, moment] of [[4, "early"], [7, "later"]]) {
      await tour.playFor(seconds);
      await look(`${mission}-${moment}`);
    }
    await tour.playUntil(({ stage }) => stage === "recap", 0);
    await look(`${mission}-finish`, { tv });
    await tour.advance(2.5);
    if (!decider) {
      played.push(mission);
      assert.deepEqual(tv.view.points, points.map((before, seat) => before + tv.view.gained[seat]));
    }
    const picker = phones.find(({ seat }) => seat === tv.view.offer?.picker);
    await look(picker ? "pick" : "result", picker && { tv, phone: picker });
    await tour.playUntil(({ stage }) => stage !== "recap", 1);
    if (tv.view.stage === "campfire") {
      await look(`campfire-${tv.view.day}`, tv.view.day === 1 ? undefined : { tv });
      await tv.press("Next");
      await until(() => tv.view.stage !== "campfire");
    }
  }
  return played;
}

for (const size of [2, 16]) {
  test(
    `${size} play a three-day tour from the lobby's suggestion to its poster, and every screen can be read`,
    atVenue(async (venue) => {
      const [tour, album, seen] = [await gather(venue, size), new Album(venue), new Set()];
      const { tv, phones: [ada, ben] } = tour;
      // A phone is looked at in every size, which is slow, and its screens hardly depend on the party's.
      const look = async (moment, screens = size === 2 && !moment.endsWith("early") ? { tv, phone: ada } : { tv }) => {
        if (seen.has(moment)) return;
        seen.add(moment);
        await tv.page.evaluate("drawNow(), skipTime(4000), drawNow()");
        await album.look(`tour-${size}-${moment}`, screens);
      };
      await look("suggestion");
      await tv.press("Try the Tour");
      await until(() => tv.last.room.seats.length === size && tv.last.room.game === "tour");
      await look("lobby");
      await venue.setSpeed(tv.code, 0);
      await ada.press("Start game");
      await Promise.all([tv, ada, ben].map((screen) => screen.reaches("PRE_MISSION_1")));

      const played = await playThreeDays(tour, look);
      assert.deepEqual([played.length, new Set(played).size], [9, 9], `nothing repeats: ${played}`);
      for (const show of ["podium", "awards", "poster", "standings"]) {
        await until(() => tv.view.show === show);
        await look(show, show === "podium" ? { tv, phone: ben } : { tv });
        if (show !== "standings") await tv.press("Next");
      }
      const [download] = await Promise.all([ben.page.waitForEvent("download"), ben.press("Save the poster")]);
      if (process.env.SCREENS) await download.saveAs(`${process.env.SCREENS}/tour-${size}-saved.png`);
      assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
      assert.deepEqual([album.faults, venue.errors], [[], []]);
    }),
  );
}
