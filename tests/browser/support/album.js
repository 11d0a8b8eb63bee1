// Looks at screens in every language and at both of their sizes. With SCREENS=FOLDER it saves each of them there.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";

import { unreadable } from "./layout.js";

const LARGE = [[1920, 1080], [1280, 720]];
const SMALL = [[844, 390], [360, 640]];
/** English comes last, so that the pages are left in it. */
const LANGUAGES = ["ko", "fr", "en"];
/** The milliseconds in which the TV changes scene. */
const DISSOLVE = 500;
const folder = process.env.SCREENS;

/** Runs in each page. It lets a page be held at one moment, by stopping its clock and keeping back its messages. */
export function allowFreezing() {
  const [clock, held] = [performance.now.bind(performance), []];
  let [frozenAt, lost] = [null, 0];
  performance.now = () => frozenAt ?? clock() - lost;
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(handler) {
      const deliver = (event) => (frozenAt === null || event.data.includes('"ping"') ? handler(event) : held.push(() => handler(event)));
      set.call(this, handler && deliver);
    },
  });
  window.freeze = () => (frozenAt ??= performance.now());
  window.thaw = () => {
    [lost, frozenAt] = [clock() - frozenAt, null];
    held.splice(0).forEach((deliver) => deliver());
  };
}

async function speak(page, language) {
  await page.evaluate((code) => {
    const button = Object.assign(document.body.appendChild(document.createElement("i")), { hidden: true });
    button.dataset.language = code;
    button.click();
    button.remove();
  }, language);
  // These two are drawn once, and offer no change of language themselves.
  if (/\/(arcade|scores(\?board.*)?)$/.test(page.url())) await page.reload({ waitUntil: "networkidle" }).then(() => page.evaluate("freeze()"));
  await page.waitForSelector(`html[lang=${language}]`, { state: "attached" });
}

async function audit(page) {
  if (!(await page.evaluate("window.axe"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

export class Album {
  /** What could not be read, and what axe-core found serious. */
  faults = [];
  count = 0;

  /** `screens` are by name. The game goes on meanwhile, and they catch up with it afterwards. */
  async look(moment, screens) {
    const title = `${String(++this.count).padStart(2, "0")}-${moment}`;
    await sleep(DISSOLVE);
    await Promise.all(Object.values(screens).map(({ page }) => page.evaluate("freeze()")));
    await Promise.all(Object.entries(screens).map(([name, screen]) => this.#lookAt(`${title}-${name}`, screen)));
    await Promise.all(Object.values(screens).map(({ page }) => page.evaluate("thaw()")));
  }

  async #lookAt(title, screen) {
    const { page } = screen;
    const note = (where, faults) => this.faults.push(...faults.map((fault) => `${where} ${title}: ${fault}`));
    const sizes = page.viewportSize().width > 1000 ? LARGE : SMALL;
    // A TV's layout is the same at any size.
    for (const [width, height] of folder || sizes === SMALL ? sizes : sizes.slice(1)) {
      await page.setViewportSize({ width, height });
      for (const language of LANGUAGES) {
        await speak(page, language);
        await sleep(110);
        note(`${language}-${width}`, await unreadable(screen));
        if (!folder) continue;
        mkdirSync(folder, { recursive: true });
        await page.screenshot({ path: join(folder, `${language}-${width}-${title}.png`) });
      }
    }
    note("axe", await audit(page));
  }
}
