// A whole evening: eight guests with the longest names, a game, a rematch and a contest. Every screen is checked in every
// language. The game stands still, and moves only when the test moves it. support/album.js says how to keep the pictures.
import assert from "node:assert/strict";
import test from "node:test";

import { Album } from "./support/album.js";
import { byKeypad, PLAYERS, running } from "./support/arcade.js";
import { findSpot, openLock } from "./support/play.js";
import { Puppet } from "./support/puppet.js";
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

const name = (guest) => guest.last.welcome.name;
const seat = (guest) => guest.last.welcome.seat;
const points = (guest) => guest.last.room.you.points;
const has = (screen, selector) => screen.page.waitForSelector(selector);
const allReach = (state, screens) => Promise.all(screens.map((screen) => screen.reaches(state)));
const allShow = (...pairs) => Promise.all(pairs.map(([screen, words]) => screen.shows(words)));

async function press(screen, ...buttons) {
  for (const button of buttons) await screen.press(button);
}

async function back(fan, player) {
  await press(fan, name(player));
  await has(fan, ".picks [aria-pressed=true]");
}

/** The room, its TV and the album. */
class Party {
  constructor(venue) {
    venue.canFreeze = true;
    Object.assign(this, { venue, album: new Album(venue) });
  }

  async open(tv) {
    await until(() => tv.last.welcome);
    Object.assign(this, { tv, code: tv.last.welcome.code });
    await this.venue.setSpeed(this.code, 0);
  }

  look(moment, screens) {
    return this.album.look(moment, screens);
  }

  playFor(seconds) {
    return this.venue.playFor(this.code, seconds);
  }

  skipTo(state, winners = []) {
    return this.venue.skipTo(this.code, state, { winners: winners.map(seat) });
  }

  async atLifeSpeed(play) {
    await this.venue.setSpeed(this.code, 1);
    await play();
    await this.venue.setSpeed(this.code, 0);
  }

  /** Waits for an input to show. Most wait for the next tick, which would never come. */
  heeds(condition) {
    return until(() => this.playFor(0).then(condition));
  }

  async knock(who) {
    const phone = await this.venue.phone();
    await phone.page.goto(`${this.venue.insecure}/join`);
    await phone.fillIn(this.code, who);
    return phone;
  }
}

function atParty(body) {
  return atVenue(async (venue) => {
    const party = new Party(venue);
    try {
      await body(party);
    } finally {
      party.album.faults.forEach((fault) => console.log(fault));
    }
    assert.deepEqual([party.album.faults.length, venue.errors], [0, []]);
  });
}

/** The lead, the second, the fifth and the seventh have pages. */
async function arrive(party) {
  const { venue } = party;
  const [tv, lead, watcher] = await Promise.all([venue.tv(), venue.phone(), venue.computer()]);
  await party.open(tv);
  await Promise.all([lead.page.goto(venue.insecure), watcher.page.goto(`${venue.insecure}/tv?code=99`)]);
  await Promise.all([has(lead, "[data-language][aria-pressed=true]"), watcher.shows("too short")]);
  await party.look("empty", { tv, home: lead, watcher });
  await lead.page.goto(`${venue.insecure}/join`);
  await lead.fillIn(tv.code, "Sh1thead");
  await lead.shows("not allowed here");
  await party.look("join", { refused: lead });
  await lead.join(venue.insecure, tv.code, NAMES[0]);
  const guests = [lead, await venue.guest(tv.code, NAMES[1], venue.secure)];
  for (const index of [2, 3, 4, 5, 6, 7]) guests.push(await venue[index === 4 || index === 6 ? "guest" : "puppet"](tv.code, NAMES[index]));
  const [, tilt, , , touch, , audience] = guests;
  await tilt.startTilting();
  await watcher.page.getByLabel("Room code").fill(tv.code);
  await press(watcher, "Watch");
  // The blobs walk to their places.
  await party.playFor(5);
  await allShow([watcher, NAMES[5]], [tv, NAMES[5]]);
  await party.look("lobby", { tv, watcher, lead, tilt, touch, audience });
  await Promise.all([press(tv, "Menu"), press(watcher, "Menu"), press(lead, "Host", "Longer timers"), press(tilt, "Menu")]);
  await has(lead, "[data-action=longer-timers][aria-pressed=true]");
  await party.look("menu", { tv, watcher, lead, tilt });
  await Promise.all([tv, lead, tilt].map((screen) => press(screen, "Close")));
  await watcher.reload();
  await watcher.page.close();
  return guests;
}

async function keepTheDoor(party, lead) {
  const { tv, venue } = party;
  const pest = await venue.guest(tv.code, "Pest");
  await press(lead, "Host", "Kick: Pest", "Yes", "Close");
  await pest.shows("removed you");
  const stranger = await party.knock("D".repeat(16));
  await allShow([tv, "wants to join"], [lead, "wants to join"], [stranger, "Waiting for the host"]);
  await party.look("knock", { tv, lead });
  await party.look("outside", { pest, stranger });
  // A page that was held still has stopped knocking, and may have a new number when it knocks again.
  delete stranger.last.error;
  const [{ id }] = await until(() => stranger.last.error && tv.last.room.knocks);
  await has(tv, `.knock [data-action$=" ${id}"]`);
  await press(tv, "No");
  await stranger.shows("did not let you in");
  await Promise.all([pest, stranger].map(({ page }) => page.close()));
  await press(tv, "Menu", "Hide the code", "Close");
  await until(async () => !(await tv.page.locator("body").innerText()).includes(tv.code));
  await press(lead, "Host");
  await lead.shows("looking after the door");
  await party.look("hidden", { tv, lead });
  await press(lead, "Close");
  await press(tv, "Menu", "Hide the code", "Close");
}

/** From a briefing to "go". */
async function begin(party, mission, screens) {
  await party.skipTo(`MISSION_${mission}`);
  await allReach(`MISSION_${mission}`, [party.tv, ...screens]);
}

/** From a mission to its result, once the moment in which nothing can be pressed is over. */
async function finish(party, mission, winners, screens) {
  await party.skipTo(`POST_MISSION_${mission}`, winners);
  await party.playFor(3);
  await until(() => [party.tv, ...screens].every(({ view }) => view.fresh === false));
}

async function race(party, [a, b, c, d, e, , fan]) {
  const { tv } = party;
  await press(a, "Start game", "Hold instead");
  await press(e, "Hold instead", "I'm ready");
  await back(fan, a);
  await until(async () => {
    for (const foot of ["left", "right"]) await b.tapPad(foot);
    await party.playFor(0.1);
    return b.view.steps >= 10;
  });
  await allShow([b, "That's it!"], [e, "Waiting for the others"]);
  await party.look("briefing-1", { tv, runner: a, practised: b, holding: e, fan });
  await press(tv, "Skip");
  await Promise.all([has(b, ".countdown"), until(() => tv.view.stage === "countdown")]);
  await party.look("countdown", { tv, runner: b });

  await begin(party, 1, [a, b, e, fan]);
  await a.hold(true);
  await until(async () => {
    await party.playFor(1);
    return tv.view.steps[a.seat] > 0;
  });
  await party.playFor(22);
  await until(() => c.last.view.state === "MISSION_1");
  c.input({ kind: "hold", down: true });
  await party.playFor(8);
  await a.shows("You're aboard!");
  await a.hold(false);
  c.input({ kind: "hold", down: false });
  await press(fan, "Bravo!");
  await tv.shows("Bravo!");
  await party.look("race", { tv, aboard: a, tapping: b, holding: e, fan });
  await b.page.evaluate("stopClock()");
  for (const foot of ["left", "left"]) await b.tapPad(foot);
  await b.shows("Other side!");
  await party.look("race", { stumbling: b });
  await press(a, "Menu", "Pause");
  await allShow([tv, "Resume"], [a, "Resume"], [e, "can resume"]);
  await party.look("paused", { tv, lead: a, other: e });
  await press(tv, "Resume");
  await party.venue.passTime(party.code, 4);
  await until(() => !tv.last.room.paused);

  await finish(party, 1, [a, b, c, d], [a, e, fan]);
  await allShow([tv, "sail on"], [fan, "Your pick won"]);
  await party.look("result-1", { tv, safe: a, out: e, fan });
}

async function locks(party, [a, b, c, , e, , fan]) {
  const { tv } = party;
  await party.skipTo("PRE_MISSION_2");
  await allReach("PRE_MISSION_2", [tv, a, b, e, fan]);
  await Promise.all([back(fan, c), back(e, a)]);
  await party.look("briefing-2", { tv, solver: a, guider: b, ghost: e });
  await begin(party, 2, [a, b, e, fan]);
  await party.look("locks", { red: b, ghost: e });
  await party.atLifeSpeed(() => findSpot(tv, a, b));
  await press(e, "Prank: send a gust");
  await party.heeds(() => e.view.prank === "spent");
  await allShow([tv, "sends a gust"], [e, "Prank played"]);
  await party.look("locks", { tv, solver: a, green: b, pranked: e, fan });
  await party.atLifeSpeed(() => openLock(a, b));
  await finish(party, 2, [a, b], [e]);
  await allShow([tv, "have supper"], [e, "Your pick won"]);
  await party.look("result-2", { tv, right: e });
}

async function hunt(party, [a, b, , , e]) {
  const { tv } = party;
  await party.skipTo("PRE_MISSION_3");
  await allReach("PRE_MISSION_3", [tv, a, b]);
  await Promise.all([a, b].map(({ page }) => page.evaluate("skipTime(2000)")));
  await party.look("briefing-3", { tv, touch: a, tilt: b });
  await press(tv, "Skip");
  await b.shows("That is level");
  await party.look("countdown", { tilt: b });
  await begin(party, 3, [a, b, e]);
  // The far corner is where the beam comes nearest to the words.
  await a.steer(1000, 1000);
  await press(e, "Prank: send a firefly");
  await party.heeds(() => e.view.prank === "spent" && tv.view.hunters.some(({ beam }) => beam[1] > 900));
  await party.playFor(0.5);
  await tv.shows("sends a firefly");
  await party.look("hunt", { tv, touch: a, tilt: b, ghost: e });
  await b.page.evaluate("stopClock()");
  await press(b, "Menu", "Recentre");
  await b.shows("This is level now");
  const colour = (notice) => getComputedStyle(notice).backgroundColor;
  assert.equal(await b.page.locator(".notice").evaluate(colour), "rgb(180, 232, 88)", "good news is green");
  await party.look("hunt", { recentred: b });
  await b.page.evaluate("skipTime(5000)");
  await finish(party, 3, [a], [b]);
  await tv.shows("last blob standing");
  await party.look("result-3", { tv, beaten: b });
}

async function ending(party, [a, , , , e, , fan]) {
  const { tv } = party;
  await party.skipTo("END");
  await allReach("END", [tv, a, e, fan]);
  await party.look("podium", { tv, winner: a, fifth: e, fan });
  for (const show of ["replay", "awards", "standings"]) {
    await press(a, "Next");
    await party.playFor(show === "replay" ? 4 : 0);
    await until(() => tv.view.show === show);
    await party.look(show, { tv });
  }
}

async function rematch(party, guests) {
  const [{ tv }, [a, b, c, d, e, f, g, h]] = [party, guests];
  await press(a, "Play again");
  await allShow([g, "Find your blob"], [e, "in the audience"]);
  await until(() => seat(h) !== null && seat(f) === null);
  await party.playFor(5);
  await party.look("second-lobby", { tv, resting: e });
  await press(a, "Host", "Swap roles after each lock", "Close", "Start game");
  await tv.reaches("PRE_MISSION_1");

  // A battery dies, and its owner borrows a phone.
  h.socket.terminate();
  await until(() => !tv.last.room.seats[seat(h)].connected);
  const spare = await party.knock(name(h));
  await spare.shows("is being kept");
  await party.look("claim", { spare });
  await press(spare, "That's me. Ask the host for my place");
  await allShow([tv, "on another phone"], [a, "on another phone"]);
  await party.look("hand-back", { tv, lead: a });
  await press(a, "Hand it back");
  await spare.reaches("PRE_MISSION_1");
  assert.equal(spare.seat, seat(h));
  guests[7] = spare;

  await party.skipTo("MISSION_2", [b, a, c, d, g, spare]);
  await allReach("MISSION_2", [tv, a, b]);
  for (const [solver, guider] of [[b, a], [a, b], [b, a]]) {
    await has(solver, "#pad-tap");
    // However a phone is held at a swap is level for its new role.
    if (guider.tilts) await guider.steer(0, 0);
    await party.atLifeSpeed(() => findSpot(tv, solver, guider).then(() => openLock(solver, guider)));
  }
  await party.skipTo("END", [b, a]);
  await tv.shows(`${name(b)} wins!`);
  await press(tv, "Play again");
}

async function contest(party, guests) {
  const [{ tv }, [lead, second, , , fan]] = [party, guests];
  await allReach("START", [tv, lead, fan]);
  await press(fan, "Menu", "Only watch", "Close");
  await fan.shows("in the audience");
  await lead.chooseGame("Harbinger of Spring");
  await tv.shows("No scores yet");
  await party.look("contest-lobby", { tv, lead });
  await press(lead, "Start game");
  await Promise.all([lead, fan].map(({ page }) => page.waitForURL("**/contest")));
  await Promise.all([back(fan, lead), press(lead, "I'm ready")]);
  await lead.shows("Waiting for the others");
  await party.look("contest-briefing", { tv, lead, fan });
  await press(tv, "Skip");
  await Promise.all([lead, second].map(running));
  await PLAYERS["spring-1"](lead, byKeypad(lead));
  await lead.shows("Look at the TV");
  await party.look("contest", { tv, done: lead, playing: second, fan });
  await press(lead, "End the contest", "Yes");
  await allShow([tv, "wins!"], [fan, "Your pick won"]);
  await party.look("contest-end", { tv, lead, fan });
  await tv.page.evaluate("skipTime(10_000)");
  await tv.shows("Tonight's points");
  await party.look("evening", { tv });
}

test(
  "eight guests play a game, a rematch and a contest, and every screen can be read in every language",
  atParty(async (party) => {
    const guests = await arrive(party);
    await keepTheDoor(party, guests[0]);
    for (const part of [race, locks, hunt, ending]) await part(party, guests);
    assert.deepEqual(guests.map(points), [10, 7, 5, 5, 4, 3, 2, 0]);
    await rematch(party, guests);
    await contest(party, guests);
    assert.equal(guests.reduce((sum, guest) => sum + points(guest), 0), 36 + 33 + 12);
  }),
);

test(
  "a knock covers nothing on any of the TV's screens",
  atParty(async (party) => {
    const { venue } = party;
    const tv = await venue.tv();
    await party.open(tv);
    for (const guest of NAMES.slice(0, 6)) await venue.puppet(tv.code, guest);
    await press(tv, "Menu", "Ask before letting in", "Close");
    await until(() => tv.last.room.door.approval);
    Puppet.knock(venue.port, tv.code, NAMES[7]);
    const lookAt = async (moment, isThere) => {
      await Promise.all([tv.shows("wants to join"), isThere]);
      await party.look(`knock-${moment}`, { tv });
    };
    const command = (command, more) => venue.puppets[0].send({ type: "host", epoch: tv.last.view.epoch, command, ...more });
    for (const state of [1, 2, 3].flatMap((number) => ["PRE_", "", "POST_"].map((part) => `${part}MISSION_${number}`))) {
      await party.skipTo(state);
      await lookAt(state, tv.reaches(state));
    }
    await party.skipTo("END");
    for (const show of ["podium", "replay", "awards", "standings"]) {
      await lookAt(show, until(() => tv.view.show === show));
      command("next");
    }
    command("rematch");
    await lookAt("lobby", tv.reaches("START"));
    await press(tv, "Menu");
    await lookAt("menu", tv.shows("Guests"));
    await press(tv, "Close");
    await venue.setSpeed(tv.code, 1);
    command("choose", { game: "snake" });
    for (const [order, state] of [["start", "PRE_CONTEST"], ["next", "CONTEST"], ["next", "POST_CONTEST"]]) {
      command(order);
      await lookAt(state, tv.reaches(state));
    }
  }),
);

test(
  "whatever interrupts a phone can be read in every language",
  atParty(async (party) => {
    const { venue } = party;
    await party.open(await venue.screenless());
    const proxy = await venue.proxy();
    const lead = await venue.guest(party.code, NAMES[0], proxy.origin);
    await venue.puppet(party.code, NAMES[7]);
    await press(lead, "Use tilt");
    await party.look("warning", { lead });
    await press(lead, "Not now", "Host");
    for (const [moment, button] of [["ask-kick", `Kick: ${NAMES[7]}`], ["ask-hide", "Hide the code"]]) {
      await press(lead, button);
      await party.look(moment, { lead });
      await press(lead, "Cancel");
    }
    await press(lead, "Close");

    party.tv.socket.terminate();
    await venue.passTime(party.code, 10);
    await lead.shows("If the TV is gone");
    await party.look("no-tv-lobby", { lead });
    await party.skipTo("MISSION_1");
    await lead.shows("Waiting for the TV");
    await party.look("no-tv", { lead });

    proxy.cut();
    await until(() => lead.page.evaluate("skipTime(1000), document.body.innerText.includes('Connection lost')"));
    await lead.restHand();
    await lead.page.getByRole("dialog").getByText("Menu", { exact: true }).click();
    await party.look("offline", { lead });
    await press(lead, "Leave the room", "Yes");
    await lead.shows("back online");
    await party.look("leaving", { lead });
  }),
);
