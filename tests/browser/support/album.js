// Saves screenshots into the folder that is named on the command line.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const LARGE = [[1920, 1080], [1280, 720]];
const SMALL = [[844, 390], [360, 640]];
const folder = process.argv[2];
let count = 0;

/** Saves each of `screens`, by name, at both of its sizes. */
export async function save(moment, screens) {
  mkdirSync(folder, { recursive: true });
  count++;
  const saving = Object.entries(screens).map(async ([name, { page }]) => {
    for (const [width, height] of ["tv", "computer"].includes(name) ? LARGE : SMALL) {
      await page.setViewportSize({ width, height });
      await sleep(200);
      await page.screenshot({ path: join(folder, `${width}-${String(count).padStart(2, "0")}-${moment}-${name}.png`) });
    }
  });
  await Promise.all(saving);
}
