// The shortest way through every page. `scripts/test --quick` runs this file alone.
import assert from "node:assert/strict";
import test from "node:test";

import { byKeypad, lists, PLAYERS, start } from "./support/arcade.js";
import { unreadable } from "./support/layout.js";
import { run } from "./support/play.js";
import { atVenue } from "./support/venue.js";

test(
  "a phone joins, runs, is shown every state of a game beside the TV, and then solves a level in the arcade",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const ada = await venue.guest(tv.code, "Ada");
    await ada.page.setViewportSize({ width: 320, height: 454 });
    await ada.press("Start game");
    await tv.reaches("PRE_MISSION_1");
    await venue.skipTo(tv.code, "MISSION_1");
    await Promise.all([tv, ada].map((screen) => screen.reaches("MISSION_1")));
    await run(tv, ada, 10);
    await venue.setSpeed(tv.code, 0);
    for (const state of ["POST_MISSION_1", "PRE_MISSION_2", "MISSION_2", "PRE_MISSION_3", "MISSION_3", "END"]) {
      await venue.skipTo(tv.code, state);
      for (const screen of [tv, ada]) assert.deepEqual(await screen.reaches(state).then(() => unreadable(screen)), [], state);
    }
    await Promise.all([ada.shows("You win!"), tv.shows("Ada wins!")]);

    await start(ada, venue.insecure, "spring-1", "Ada");
    await PLAYERS["spring-1"](ada, byKeypad(ada));
    await lists(ada, ["Ada 32"]);
    assert.deepEqual(venue.errors, []);
  }),
);
