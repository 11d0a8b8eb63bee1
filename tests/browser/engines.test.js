// Joining and playing in the other two engines, with a mouse for a finger.
import assert from "node:assert/strict";
import test from "node:test";

import { LEVEL_1 } from "./support/arcade.js";
import { TRAP } from "./support/faults.js";
import { tapsCount } from "./support/play.js";
import { Puppet } from "./support/puppet.js";
import { until } from "./support/screen.js";
import { Venue } from "./support/venue.js";
import { ENGINES, Window } from "./support/webdriver.js";

const ENTER = "\uE007";
const ARROWS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };
/** The share of a pad that spans the tilt's scale. */
const SPAN = 0.84 / 1000;

async function playAWholeGame(engine, venue, tv, phone) {
  const origin = (port) => `http://${ENGINES[engine].plainHost}:${port}`;
  await tv.goTo(`${origin(venue.port)}/tv`);
  const code = await tv.holds(`document.getElementById("room-code").textContent`);
  await phone.goTo(`${origin(venue.port)}/join?code=${code}`);
  await phone.click([await phone.place("#name")]);
  await phone.type(`Ada${ENTER}`);
  await Promise.all([phone.reaches("START"), tv.shows("Ada")]);
  const puppets = [];
  for (const name of ["Zoë", "승연", "سارة", "Ed", "Flo"]) puppets.push(await venue.puppet(code, name));
  // It sees what the TV does.
  const eye = await Puppet.enter(venue.port, { type: "watch", code });
  venue.puppets.push(eye);
  const view = () => eye.last.view.view;
  const look = (moment) => Promise.all([tv.photograph(`${engine}-${moment}-tv`), phone.photograph(`${engine}-${moment}-phone`)]);
  const begin = async (mission) => {
    await Promise.all([tv, phone].map((window) => window.reaches(`PRE_MISSION_${mission}`)));
    puppets.forEach((puppet) => puppet.input({ kind: "ready" }));
    await phone.press("ready");
    await until(() => view().stage !== "briefing");
    await venue.skipTo(code, `MISSION_${mission}`);
    await Promise.all([tv, phone].map((window) => window.reaches(`MISSION_${mission}`)));
  };
  const skipRecap = async (mission) => {
    await tv.reaches(`POST_MISSION_${mission}`);
    await tv.press("next");
  };
  const steer = async (x, y, isThere) => {
    await phone.click([await phone.place("#pad-steer", x * SPAN, y * SPAN)]);
    await until(isThere);
  };
  await look("lobby");
  await phone.press("start");
  await tv.reaches("PRE_MISSION_1");
  const birth = await tv.holds(`(${TRAP}, performance.timeOrigin)`);
  await tv.holds(`performance.timeOrigin > ${birth} + 1000`);

  await begin(1);
  const feet = [await phone.place("#pad-left"), await phone.place("#pad-right")];
  while (view().steps[0] < 30) await phone.click(Array(5).fill(feet).flat(), 20);
  await look("race");
  await venue.skipTo(code, "POST_MISSION_1");
  await skipRecap(1);

  await begin(2);
  await phone.call("refresh", {});
  for (let opened = 0; opened < 3; opened++) {
    const orb = () => puppets[0].last.view.view;
    await steer((await venue.secrets(code)).pairs[0].spot, 0, () => orb().opened === opened && orb().green);
    if (opened === 1) await look("locks");
    await tapsCount(venue, code);
    await phone.click([await phone.place("#pad-tap")]);
    await until(() => view().pairs[0].opened > opened);
  }
  await skipRecap(2);

  await begin(3);
  const hunter = () => view().hunters[0];
  for (let lives = 3; lives > 0; lives--) {
    const [x, y] = (await venue.secrets(code)).hunters[0].target;
    await steer(x, y, () => Math.hypot(hunter().beam[0] - x, hunter().beam[1] - y) < 30 && hunter().target);
    if (lives === 2) await look("hunt");
    await phone.click([await phone.place("#pad-tap")]);
    await until(() => view().hunters[1].lives < lives);
  }
  await skipRecap(3);
  await Promise.all([phone.shows("You win!"), tv.shows("Ada wins!")]);
  await look("end");
}

for (const engine of Object.keys(ENGINES)) {
  test(`in ${engine}, a TV and a phone play a whole game, and the arcade is played over HTTPS and by polling`, async (context) => {
    const venue = await Venue.withoutBrowser();
    context.after(() => venue.close());
    const open = async (width, height) => {
      const window = await Window.open(engine, width, height);
      context.after(() => window.close());
      return window;
    };
    const [tv, phone] = [await open(960, 640), await open(500, 800)];
    console.log(`${engine} ${tv.version}`);
    await playAWholeGame(engine, venue, tv, phone);

    const [host, proxy] = [ENGINES[engine].plainHost, await venue.proxy({ websockets: "refused" })];
    for (const origin of [`https://${host}:${venue.port}`, `http://${host}:${proxy.port}`]) {
      await tv.goTo(`${origin}/arcade?game=spring-1`);
      await tv.click([await tv.place("input")]);
      await tv.type(`Ada${ENTER}`);
      await tv.holds(`!document.querySelector("input") && !document.body.textContent.includes("Get ready")`);
      await tv.type(LEVEL_1.map((move) => ARROWS[move]).join(""));
      await tv.holds(`document.querySelector(".entry.own")`);
    }
    const { entries } = await (await fetch(`http://127.0.0.1:${venue.port}/api/leaderboards/spring-1`)).json();
    assert.deepEqual(entries.map(({ score }) => score), [LEVEL_1.length, LEVEL_1.length]);
  });
}
