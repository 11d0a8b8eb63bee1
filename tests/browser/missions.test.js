// Every mission of the Tour for sixteen, one of whom has the widest name, on the real pages.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Album } from "./support/album.js";
import { Tour } from "./support/tour.js";
import { atVenue } from "./support/venue.js";

test(
  "each mission's briefing and play can be read, and needs no file of its own",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const missions = await venue.missionsFor(16);
    const [tour, album] = [await Tour.ofMissions(venue, missions, 16, "W".repeat(16)), new Album(venue)];
    const { tv, phones: [phone] } = tour;
    const fetched = [];
    for (const { page } of [tv, phone]) page.on("request", (request) => fetched.push(new URL(request.url()).pathname));

    for (const [index, mission] of missions.entries()) {
      for (const [moment, state] of Object.entries({ briefing: "PRE_MISSION", play: "MISSION" })) {
        await venue.skipTo(tv.code, `${state}_${(index % 3) + 1}`);
        await tour.advance(7);
        assert.equal(tv.view.mission, mission);
        for (const { page } of [tv, phone]) await page.evaluate("drawNow(), skipTime(4000), drawNow()");
        await album.look(`${mission}-${moment}`, { tv, phone });
      }
    }
    // The album's changes of language read the words again, from the cache.
    const news = fetched.filter((path) => !/\/(shared|games|tv|phone|missions|tour)\.txt$|\.(woff2|svg)$/.test(path));
    assert.deepEqual([album.faults, news, venue.errors], [[], [], []]);
  }),
);
