// A whole evening: eight guests with the longest names, a game, a rematch and a contest. Every screen is checked in
// every language. To keep the pictures: SCREENS=FOLDER node --test tests/browser/evening.test.js
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Album } from "./support/album.js";
import { byKeypad, PLAYERS, running } from "./support/arcade.js";
import { begin, findSpot, findTarget, openLock, run, shoot } from "./support/play.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const NAMES = process.env.NAMES?.split(",") ?? [
  "W".repeat(16),
  "가나다라마바사아자차카타파하가나",
  "Maximiliana Wolf",
  "سارة عبد الرحمن",
  "👩‍👩‍👧".repeat(16),
  "ศิริพร O’Neil-Łuk",
  "Marie-Charlotte!",
  "M".repeat(16),
];

const name = (phone) => phone.last.welcome.name;
const own = (phone) => phone.last.room.you;
const back = (fan, player) => fan.page.locator(`[data-action="back ${player.seat}"]`).click();

async function arrive(venue, album) {
  const [tv, first, watcher] = [await venue.tv(), await venue.phone(), await venue.computer()];
  await first.page.goto(venue.insecure, { waitUntil: "networkidle" });
  await watcher.page.goto(`${venue.insecure}/tv?code=99`);
  await watcher.shows("too short");
  await album.look("empty", { tv, first, watcher });
  await first.page.goto(`${venue.insecure}/join`);
  await first.fillIn(tv.code, "Sh1thead");
  await first.shows("not allowed here");
  await album.look("join", { first });
  await first.join(venue.insecure, tv.code, NAMES[0]);
  const phones = [first, await venue.guest(tv.code, NAMES[1], venue.secure)];
  for (const guest of NAMES.slice(2)) phones.push(await venue.guest(tv.code, guest));
  await phones[1].startTilting();
  await watcher.page.getByLabel("Room code").fill(tv.code);
  await watcher.press("Watch");
  await watcher.shows(NAMES[5]);
  await album.look("lobby", { tv, watcher, lead: first, tilt: phones[1], audience: phones[6] });
  await Promise.all([tv.press("Menu"), watcher.press("Menu"), first.press("Host"), phones[1].press("Menu")]);
  await first.press("Longer timers");
  await album.look("menu", { tv, watcher, lead: first, tilt: phones[1] });
  await Promise.all([tv, first, phones[1]].map((screen) => screen.press("Close")));
  await watcher.reload();
  await watcher.page.close();
  return { tv, phones };
}

async function keepTheDoor(venue, album, tv, lead) {
  const pest = await venue.guest(tv.code, "Pest");
  await lead.press("Host");
  for (const button of ["Kick: Pest", "Sure?: Pest", "Close"]) await lead.press(button);
  await pest.shows("removed you");
  const stranger = await venue.phone();
  await stranger.page.goto(`${venue.insecure}/join`);
  await stranger.fillIn(tv.code, "D".repeat(16));
  await Promise.all([tv.shows("wants to join"), stranger.shows("Waiting for the host")]);
  await album.look("knock", { tv, lead });
  await album.look("outside", { pest, stranger });
  await tv.press("No");
  await stranger.shows("did not let you in");
  await Promise.all([pest, stranger].map(({ page }) => page.close()));
  for (const button of ["Menu", "Hide the code", "Close"]) await tv.press(button);
  assert.ok(!(await tv.page.locator("body").innerText()).includes(tv.code));
  await lead.press("Host");
  await album.look("hidden", { tv, lead });
  await lead.press("Close");
  for (const button of ["Menu", "Hide the code", "Close"]) await tv.press(button);
}

/** The first two tap, the next three hold, and the sixth stays on the line. They arrive in that order. */
async function race(album, tv, [a, b, c, d, e, f], fan) {
  await tv.reaches("MISSION_1");
  const { distance } = tv.view;
  const holdUntil = async (phone, steps) => {
    await phone.hold(true);
    await until(() => tv.view.steps[phone.seat] >= steps);
    await phone.hold(false);
  };
  await Promise.all([run(tv, a, distance), run(tv, b, 150), holdUntil(c, 140), holdUntil(d, 120), holdUntil(e, 100)]);
  if (album) {
    await fan.press("Bravo!");
    await tv.shows("Bravo!");
    await sleep(300);
    await album.look("race", { tv, aboard: a, tapping: b, holding: c, fan });
    for (const button of ["Menu", "Pause"]) await a.press(button);
    await album.look("paused", { tv, lead: a, other: f });
    await tv.press("Resume");
    await until(() => !tv.last.room.paused);
  }
  await run(tv, b, distance);
  await Promise.all([c, d, e].map((phone) => phone.hold(true)));
  await tv.reaches("POST_MISSION_1");
  await Promise.all([c, d, e].map((phone) => phone.hold(false)));
}

async function firstGame(album, tv, phones) {
  const [a, b, c, d, e, f, fan] = phones;
  await a.press("Start game");
  await Promise.all([c, d, e].map((phone) => phone.press("Hold instead")));
  await Promise.all([back(fan, a), run(tv, b, 10), c.press("I'm ready")]);
  await b.shows("That's it!");
  await album.look("briefing-1", { tv, runner: a, practised: b, holding: c, fan });
  await begin(1, tv, [a, b, d, e, f], []);
  await until(() => tv.view.stage === "countdown");
  await album.look("countdown", { tv, runner: f });
  await race(album, tv, phones, fan);
  await Promise.all([tv.shows("sail on"), fan.shows("Your pick won")]);
  await album.look("result-1", { tv, safe: a, out: e, fan });

  await tv.reaches("PRE_MISSION_2");
  await Promise.all([back(fan, c), back(e, a)]);
  await album.look("briefing-2", { tv, solver: a, guider: b, ghost: e });
  await begin(2, tv, [a, b, c, d], []);
  await tv.reaches("MISSION_2");
  await c.tapPad("tap");
  for (let lock = 0; lock < 3; lock++) {
    await findSpot(tv, a, b);
    if (lock === 1) {
      await e.press("Prank: send a gust");
      await tv.shows("sends a gust");
      await album.look("locks", { tv, solver: a, green: b, red: d, ghost: f, fan });
    }
    await openLock(a, b);
  }
  await tv.shows("have supper");
  await album.look("result-2", { tv, right: e });

  await tv.reaches("PRE_MISSION_3");
  await album.look("briefing-3", { tv, touch: a, tilt: b });
  await begin(3, tv, [a, b], []);
  await tv.reaches("MISSION_3");
  for (let hit = 0; hit < 3; hit++) {
    await findTarget(tv, a);
    if (hit === 1) {
      await Promise.all([c, d].map((ghost) => ghost.press("Prank: send a firefly")));
      await tv.shows("sends a firefly");
      await album.look("hunt", { tv, touch: a, tilt: b, ghost: c });
    }
    await shoot(a);
  }
  await tv.shows("last blob standing");
  await album.look("result-3", { tv, beaten: b });
  await tv.reaches("END");
  await album.look("podium", { tv, winner: a, fifth: e, fan });
  for (const show of ["replay", "awards", "standings"]) {
    while (tv.view.show !== show) await a.press("Next").then(() => sleep(300));
    await sleep(show === "replay" ? 4000 : 0);
    await album.look(show, { tv });
  }
}

async function rematch(venue, album, tv, phones) {
  const [a, b, c, d, e, f, g, h] = phones;
  await a.press("Play again");
  await Promise.all([g.shows("Find your blob"), h.shows("Find your blob"), e.shows("in the audience"), f.shows("in the audience")]);
  await album.look("second-lobby", { tv, resting: e });
  for (const button of ["Host", "Swap roles after each lock", "Close", "Start game"]) await a.press(button);

  // A battery dies, and its owner borrows a phone.
  await h.page.close();
  const spare = await venue.phone();
  await spare.page.goto(`${venue.insecure}/join`);
  await spare.fillIn(tv.code, name(h));
  await spare.shows("is being kept");
  await album.look("claim", { spare });
  await spare.press("That's me. Ask the host for my place");
  await tv.shows("on another phone");
  await album.look("hand-back", { tv });
  await a.press("Hand it back");
  await spare.reaches("PRE_MISSION_1");
  assert.equal(spare.seat, h.seat);
  phones[7] = spare;

  await g.press("Hold instead");
  await begin(1, tv, [a, b, c, d, g, spare], []);
  await race(null, tv, [b, a, c, d, g, spare]);
  await tv.press("Next");
  await begin(2, tv, [a, b, c, d], []);
  await tv.reaches("MISSION_2");
  for (const [solver, guider] of [[b, a], [a, b], [b, a]]) {
    await solver.page.waitForSelector("#pad-tap");
    await sleep(1000);
    // However a phone is held at a swap is level for its new role.
    if (guider.tilts) await guider.steer(0, 0);
    await findSpot(tv, solver, guider);
    await openLock(solver, guider);
  }
  await tv.press("Next");
  await begin(3, tv, [a, b], []);
  await tv.reaches("MISSION_3");
  for (let hit = 0; hit < 3; hit++) await findTarget(tv, b).then(() => shoot(b));
  await tv.press("Next");
  await tv.shows(`${name(b)} wins!`);
  await tv.press("Play again");
}

async function contest(album, tv, phones) {
  await Promise.all(phones.map((phone) => phone.reaches("START")));
  const [players, [fan]] = [true, false].map((seated) => phones.filter((phone) => (phone.seat !== null) === seated));
  const [lead, second] = players;
  for (const title of ["Blob Island", "Wallnumber", "Snake", "Fire"]) await lead.press(`Game: ${title}`);
  await tv.shows("No scores yet");
  await album.look("contest-lobby", { tv, lead });
  await lead.press("Start game");
  await Promise.all([back(fan, lead), lead.press("I'm ready")]);
  await album.look("contest-briefing", { tv, lead, fan });
  await Promise.all(players.map(running));
  await PLAYERS["spring-1"](lead, byKeypad(lead));
  await lead.shows("Waiting for the others");
  await album.look("contest", { tv, done: lead, playing: second, fan });
  await lead.press("End the contest");
  await lead.press("Yes");
  await Promise.all([tv.shows("wins!"), fan.shows("Your pick won")]);
  await album.look("contest-end", { tv, lead, fan });
  await tv.shows("Tonight's points");
  await album.look("evening", { tv });
}

test(
  "eight guests play a game, a rematch and a contest, and every screen can be read in every language",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const album = new Album();
    try {
      const { tv, phones } = await arrive(venue, album);
      await keepTheDoor(venue, album, tv, phones[0]);
      await firstGame(album, tv, phones);
      assert.deepEqual(phones.map((phone) => own(phone).points), [10, 7, 5, 5, 4, 3, 2, 0]);
      await rematch(venue, album, tv, phones);
      await contest(album, tv, phones);
      assert.equal(phones.reduce((sum, phone) => sum + own(phone).points, 0), 36 + 33 + 12);
    } finally {
      album.faults.forEach((fault) => console.log(fault));
    }
    assert.deepEqual([album.faults, venue.errors], [[], []]);
  }),
);
