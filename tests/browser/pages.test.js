// What every page has in common: its title, its address, its guests' names, its sound, and what it says of a bad network.
import assert from "node:assert/strict";
import test from "node:test";

import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

/** Whether a browser may translate each piece of a page's text that holds `words`. */
function translatable(screen, words) {
  return screen.page.evaluate((words) => {
    const [texts, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Set()];
    while (texts.nextNode()) if (texts.currentNode.data.includes(words)) found.add(texts.currentNode.parentElement.translate);
    return [...found];
  }, words);
}

test(
  "titles are in the device's language, also at a mistyped address",
  atVenue(async (venue) => {
    for (const [locale, ...titles] of [
      ["en-GB", "Join Blob Island", "Blob Island Arcade", "Blob Island Scores"],
      ["fr-FR", "Rejoindre Blob Island", "Arcade de Blob Island", "Scores de Blob Island"],
      ["ko-KR", "Blob Island 참가", "Blob Island 오락실", "Blob Island 순위표"],
    ]) {
      const { page } = await venue.phone({ locale });
      for (const [index, path] of ["/Join/?code=4821", "/ARCADE", "/scores/"].entries()) {
        await page.goto(venue.insecure + path);
        await until(async () => (await page.title()) === titles[index]);
        if (index === 0) assert.equal(await page.inputValue("#code"), "4821");
      }
      await page.close();
    }
  }),
);

test(
  "a browser may translate a page's own words, but not a guest's name",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const [hope, twin] = [await venue.guest(tv.code, "Hope"), await venue.phone()];
    await twin.page.goto(`${venue.insecure}/join`);
    await twin.fillIn(tv.code, "H\u043epe");
    await twin.shows("already called Hope");
    for (const screen of [tv, hope, twin]) {
      await screen.shows("Hope");
      assert.deepEqual(await translatable(screen, "Hope"), [false]);
    }
    assert.deepEqual(await translatable(twin, "already called"), [true]);
  }),
);

test(
  "behind a proxy that drops the port from Host, the TV and the log name the cause and the flag, which mends it",
  atVenue(async (venue) => {
    const [proxy, tv] = [await venue.proxy({ host: "party.test" }), await venue.computer()];
    await tv.page.goto(`${proxy.origin}/tv`);
    await tv.shows(`--public-url ${proxy.origin}`);
    assert.match(await tv.page.locator(".failure").textContent(), /proxy .* port .* Host/);
    assert.equal(await tv.page.locator(".notice:visible").count(), 0);
    await until(() => /Host is party\.test\. .* --public-url/.test(venue.log));
    assert.equal(venue.log.match(/--public-url/g).length, 1);

    await venue.stopServer();
    await venue.startServer(["--port", String(venue.port), "--public-url", proxy.origin]);
    await tv.reaches("START");
    await tv.page.locator(".failure").waitFor({ state: "detached" });
  }),
);

test(
  "a phone whose websocket hangs joins by polling, with no word of the wrong Wi-Fi",
  atVenue(async (venue) => {
    const [room, proxy, phone] = [await venue.screenless(), await venue.proxy({ websockets: "stalled" }), await venue.phone()];
    const said = new Set();
    await phone.page.exposeFunction("report", (text) => said.add(text));
    await phone.page.addInitScript(() => {
      const report = () => window.report(document.getElementById("status")?.textContent ?? "");
      new MutationObserver(report).observe(document, { childList: true, characterData: true, subtree: true });
    });
    await phone.join(proxy.origin, room.last.welcome.code, "Ada");
    assert.deepEqual([...said].filter(Boolean), ["Joining…"]);
  }),
);

test(
  "sound that a call has interrupted comes back, and being refused during the call crashes nothing",
  atVenue(async (venue) => {
    const tv = await venue.computer();
    // Chromium has no such state, so this stands in for iOS.
    await tv.page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        interrupted = false;
        constructor() {
          super();
          window.audio = this;
        }
        get state() {
          return this.interrupted ? "interrupted" : super.state;
        }
        resume() {
          if (this.inCall) return Promise.reject((this.refusal = new Error("The call is not over.")));
          this.interrupted = false;
          return super.resume();
        }
      };
    });
    await tv.page.goto(`${venue.insecure}/tv`);
    await tv.reaches("START");
    await tv.page.keyboard.press("ArrowDown");
    for (const comeBack of [() => tv.page.keyboard.press("ArrowDown"), () => tv.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")]) {
      await tv.page.evaluate("Object.assign(audio, { interrupted: true, inCall: true, refusal: null }).dispatchEvent(new Event('statechange'))");
      assert.ok(await tv.page.evaluate("audio.inCall = false, Boolean(audio.refusal)"));
      await comeBack();
      await until(() => tv.page.evaluate("audio.state === 'running'"));
    }
    assert.deepEqual(venue.errors, []);
  }),
);
