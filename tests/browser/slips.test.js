// One slip of a finger or of the remote ends nothing.
import assert from "node:assert/strict";
import test from "node:test";

import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const button = (screen, name) => screen.page.getByRole("button", { name, exact: true });
const commands = (screen) => screen.sent.filter(({ type }) => type === "host").map(({ command }) => command);

/** Makes each click seem to come long after the last, so that it is no double click's second half and only its place can save it. */
async function withSlowHands(screen) {
  await screen.page.evaluate(() => {
    let clicks = 0;
    addEventListener("click", (click) => Object.defineProperty(click, "timeStamp", { value: 1000 * ++clicks }), true);
  });
  return screen;
}

async function centre(screen, name) {
  const { x, y, width, height } = await button(screen, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function pressOkOn(tv, name) {
  await button(tv, name).and(tv.page.locator(":focus")).waitFor();
  await tv.page.keyboard.press("Enter");
}

test(
  "pressing on and on where Next was, by finger, mouse or remote, never ends the ending",
  atVenue(async (venue) => {
    const tv = await withSlowHands(await venue.tv());
    const ada = await withSlowHands(await venue.guest(tv.code, "Ada"));
    await venue.setSpeed(tv.code, 0);
    await venue.skipTo(tv.code, "POST_MISSION_3");
    await venue.playFor(tv.code, 3);
    await Promise.all([ada, tv].map((screen) => button(screen, "Next").waitFor()));
    const [onPhone, onTv] = [await centre(ada, "Next"), await centre(tv, "Next")];
    await ada.page.touchscreen.tap(...onPhone);
    await Promise.all([button(ada, "Play again").waitFor(), button(tv, "Play again").waitFor()]);
    for (const [press, show] of [
      [() => ada.page.touchscreen.tap(...onPhone), "replay"],
      [() => tv.page.mouse.click(...onTv), "awards"],
      [() => pressOkOn(tv, "Next"), "standings"],
      [() => pressOkOn(tv, "Next"), "podium"],
    ]) {
      await press();
      await until(() => tv.view.show === show);
    }
    await button(ada, "Play again").tap();
    await tv.reaches("START");
  }),
);

test(
  "a lead who presses I'm ready twice is asked before the others' briefing is skipped",
  atVenue(async (venue) => {
    const { code } = (await venue.screenless()).last.welcome;
    const ada = await withSlowHands(await venue.guest(code, "Ada"));
    await venue.puppet(code, "Bo");
    await button(ada, "Start game").tap();
    await button(ada, "I'm ready").waitFor();
    const { x, y, width } = await button(ada, "I'm ready").boundingBox();
    const tapItsEnd = () => ada.page.touchscreen.tap(x + width - 20, y + 20);
    await tapItsEnd();
    await button(ada, "Skip").waitFor();
    await tapItsEnd();
    await ada.shows("Start before everyone is ready?");
    assert.deepEqual(commands(ada), ["start"]);
    await button(ada, "Yes").tap();
    await until(() => ada.view.stage === "countdown");
  }),
);

test(
  "OK goes from knock to knock and never on to Start game, and a No and an early start can be undone",
  atVenue(async (venue) => {
    const tv = await withSlowHands(await venue.tv());
    await venue.puppet(tv.code, "Ada");
    for (const name of ["Menu", "Ask before letting in", "Close"]) await button(tv, name).click();
    await button(tv, "Start game").focus();
    const [bo, cy] = [await venue.phone(), await venue.phone()];
    for (const [phone, name] of [[bo, "Bo"], [cy, "Cy"]]) {
      await phone.page.goto(`${venue.insecure}/join`);
      await phone.fillIn(tv.code, name);
      await phone.shows("Waiting for the host");
    }
    await pressOkOn(tv, "Let in");
    await tv.shows("Cy wants to join");
    await button(tv, "Let in").and(tv.page.locator(":focus")).waitFor();
    await tv.page.keyboard.press("ArrowRight");
    await pressOkOn(tv, "No");
    await cy.shows("Ask again in a minute");
    await pressOkOn(tv, "Menu");
    await button(tv, "Undo: Cy").click();
    await until(() => !tv.last.room.shut_out);
    await cy.fillIn(tv.code, "Cy");
    await Promise.all([bo.reaches("START"), cy.reaches("START")]);
    assert.deepEqual(commands(tv), ["approval", "admit", "turn_away", "let_back"]);

    for (const name of ["Close", "Start game", "Pause", "Back to the lobby"]) await button(tv, name).click();
    await pressOkOn(tv, "Cancel");
    for (const name of ["Back to the lobby", "Yes"]) await button(tv, name).click();
    await Promise.all([tv.reaches("START"), bo.reaches("START")]);
    assert.deepEqual([commands(tv).slice(4), venue.errors], [["start", "pause", "lobby"], []]);
  }),
);

test(
  "a phone asks before it hides the code or leaves, leaves even if it was offline, and gets its points back",
  atVenue(async (venue) => {
    const [tv, proxy] = [await venue.screenless(), await venue.proxy()];
    const { code } = tv.last.welcome;
    const ada = await withSlowHands(await venue.guest(code, "Ada", proxy.origin));
    await venue.skipTo(code, "END", { winners: [0] });
    await until(() => ada.last.room.you.points === 10);
    for (const name of ["Menu", "Host", "Hide the code"]) await button(ada, name).tap();
    await ada.shows("only the TV can kick");
    for (const name of ["Cancel", "Close", "Menu"]) await button(ada, name).tap();
    await button(ada, "Leave the room").scrollIntoViewIfNeeded();
    const place = await centre(ada, "Leave the room");
    for (let taps = 0; taps < 3; taps++) await ada.page.touchscreen.tap(...place);
    await ada.shows("Leave the room?");
    assert.deepEqual(ada.sent.filter(({ type }) => type === "leave" || type === "host"), []);

    proxy.cut();
    await button(ada, "Yes").tap();
    await ada.shows("Leaving");
    assert.equal(tv.last.room.seats[0].bot, false);
    proxy.reset();
    await until(() => !tv.last.room.guests);
    await ada.fillIn(code, "Ada");
    await ada.shows("with 10 points");
  }),
);
