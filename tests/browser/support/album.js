// Looks at screens in every language and at every size that they must fit.
// With SCREENS=FOLDER it saves each picture there, or with ONLY=PATTERN just those whose names match.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";

import { unreadable } from "./layout.js";

const COMPUTERS = [[1920, 1080], [1280, 720]];
/** Sideways, then upright. 195x332 is a phone of 390x664 at 200% zoom. */
const PHONES = [[844, 390], [802, 293], [568, 270], [195, 332], [320, 454], [320, 568], [360, 640]];
/** English comes last, so that the pages are left in it. */
const LANGUAGES = ["ko", "fr", "en"];
const [folder, only] = [process.env.SCREENS, new RegExp(process.env.ONLY ?? "")];

/** Runs in each page. It lets a page be held at one moment, by stopping its clock and keeping back its messages and its frames. */
export function allowFreezing() {
  /** The milliseconds in which the TV changes scene, and its tags glide to their places. */
  const DISSOLVE = 500;
  const [clock, requestFrame, repeat] = [performance.now.bind(performance), requestAnimationFrame, setInterval];
  const [messages, frames, timers] = [[], [], []];
  let [frozenAt, lost] = [null, 0];
  performance.now = () => frozenAt ?? clock() - lost;
  window.requestAnimationFrame = (draw) => requestFrame((time) => (frozenAt === null ? draw(time) : frames.push(draw)));
  window.setInterval = (act, period) => {
    timers.push(act);
    return repeat(() => frozenAt === null && act(), period);
  };
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(handler) {
      const deliver = (event) => (frozenAt === null || event.data.includes('"ping"') ? handler(event) : messages.push(() => handler(event)));
      set.call(this, handler && deliver);
    },
  });
  /** Draws a frozen page once. */
  window.redraw = async () => {
    // By then the page's own request for a frame is among those kept back.
    if (!frames.length) await new Promise(requestFrame);
    [...timers, ...frames.splice(0)].forEach((act) => act(frozenAt));
  };
  window.freeze = async () => {
    if (frozenAt !== null) return;
    frozenAt = performance.now();
    if (!document.getElementById("stage")) return;
    await window.redraw();
    frozenAt += DISSOLVE;
  };
  window.thaw = () => {
    [lost, frozenAt] = [clock() - frozenAt, null];
    messages.splice(0).forEach((deliver) => deliver());
    frames.splice(0).forEach((draw) => window.requestAnimationFrame(draw));
  };
}

async function speak(page, language) {
  await page.evaluate(async (code) => {
    const spoken = new Promise((done) => new MutationObserver(done).observe(document.documentElement, { attributeFilter: ["lang"] }));
    const button = Object.assign(document.body.appendChild(document.createElement("i")), { hidden: true });
    button.dataset.language = code;
    button.click();
    button.remove();
    await spoken;
  }, language);
  await page.evaluate("redraw()");
}

async function audit(page) {
  if (!(await page.evaluate("Boolean(window.axe)"))) await page.evaluate(axe.source);
  const violations = await page.evaluate("axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

async function save(page, name) {
  mkdirSync(folder, { recursive: true });
  await page.evaluate("redraw()");
  await page.screenshot({ path: join(folder, `${name}.png`) });
}

export class Album {
  /** What could not be read, and what axe-core found serious. */
  faults = [];
  count = 0;

  /** `screens` are by name, and are looked at as they are now. They catch up with the game afterwards. */
  async look(moment, screens) {
    const title = `${String(++this.count).padStart(2, "0")}-${moment}`;
    await Promise.all(Object.values(screens).map(({ page }) => page.evaluate("freeze()")));
    await Promise.all(Object.entries(screens).map(([name, screen]) => this.#lookAt(`${title}-${name}`, screen)));
    await Promise.all(Object.values(screens).map(({ page }) => page.evaluate("thaw()")));
  }

  async #lookAt(title, screen) {
    const { page } = screen;
    const note = (where, faults) => this.faults.push(...faults.map((fault) => `${where} ${title}: ${fault}`));
    // A TV's layout is the same at any size.
    const sizes = page.viewportSize().width < 1000 ? PHONES : COMPUTERS.slice(folder ? 0 : 1);
    for (const language of LANGUAGES) {
      await speak(page, language);
      for (const [width, height] of sizes) {
        const where = `${language}-${width}x${height}`;
        await page.setViewportSize({ width, height });
        note(where, await unreadable(screen));
        if (folder && only.test(`${where}-${title}`)) await save(page, `${where}-${title}`);
      }
    }
    note("axe", await audit(page));
  }
}
