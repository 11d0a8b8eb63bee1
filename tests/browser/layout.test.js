// The layout check itself: it finds each kind of fault on a page that has it, and none on a page that does not.
import assert from "node:assert/strict";
import test from "node:test";

import { unreadable } from "./support/layout.js";
import { atVenue } from "./support/venue.js";

const STYLE = `<!doctype html><meta name="viewport" content="width=device-width"><style>
  body { position: fixed; inset: 0; margin: 0; overflow: hidden; font: 20px/1.2 monospace }
  p { margin: 0 } button { width: 120px; height: 50px; font: inherit } .on { position: absolute; top: 0; left: 0 }
</style>`;
const art = (attributes, painted = "0, 0, 60, 60") =>
  `<canvas width="60" height="60" ${attributes}></canvas><script>document.querySelector("canvas").getContext("2d").fillRect(${painted})</script>`;
const scrolling = (content) => `<div style="height: 200px; overflow: auto"><p style="height: 300px">Words</p>${content}</div>`;

/** The kind of fault, a page that has it, and the nearest page that does not. */
const CASES = [
  ["small", `<p style="font-size: 13px">Words</p>`, `<p style="font-size: 14px">Words</p>`],
  ["outside", `<p style="margin-top: 700px">Words</p>`, scrolling(`<p style="margin-top: 700px">More</p>`)],
  ["outside", ...["none", "auto"].map((touch) => `<div style="height: 40px; overflow: auto"><div style="touch-action: ${touch}"><button></button></div></div>`)],
  ["clipped", `<div class="card" style="height: 5px">Words</div>`, `<div class="card">Words</div>`],
  ["clipped", `<div style="height: 30px; overflow: hidden"><p>One</p><p>Two</p></div>`, `<div style="height: 30px; overflow: auto"><p>One</p><p>Two</p></div>`],
  ["squeezed", ...[20, 50].map((width) => `<p class="fit" style="width: ${width}px"><span>Words</span></p>`)],
  ["overlapping", `<p>One</p><p class="on">Two</p>`, `<p>One</p><p class="on veil">Two</p>`],
  ["art covers", `<p>Words</p>${art('class="on"')}`, `<p>Words</p>${art('class="on"', "0, 40, 60, 20")}`],
  ["art covers", `${art("")}<p class="on">Words</p>`, `${art("")}<p class="on" style="background: white">Words</p>`],
  ["covered", ...["on", "on splash"].map((kind) => `<p>Words</p><div class="${kind}" style="padding: 30px; background: red"></div>`)],
  ["covered", ...[0, 60].map((top) => `<div class="veil">Words</div><div class="on notices" style="top: ${top}px; padding: 30px; background: red"></div>`)],
  ["controls overlap", ...[40, 50].map((top) => `<button class="on"></button><button class="on" style="top: ${top}px"></button>`)],
  ["text on a control", `<button></button><p class="on">Words</p>`, `<button>Words</button>`],
  ["too small to press", `<button style="height: 20px"></button>`, `<button></button>`],
  ["main button off screen", scrolling(`<button class="main">Go</button>`), scrolling(`<button class="main" style="position: sticky; bottom: 0">Go</button>`)],
  ["broken word", ...["p", "bdi"].map((tag) => `<div style="width: 6ch; overflow-wrap: anywhere"><${tag}>English</${tag}></div>`)],
  ["parted from its unit", ...[" ", "&nbsp;"].map((space) => `<p style="width: 8ch">in <bdi>21.7</bdi>${space}s</p>`)],
];

test(
  "the layout check finds each kind of fault, and only where it is",
  atVenue(async (venue) => {
    const phone = await venue.phone();
    const faultsOf = (html) => phone.page.setContent(STYLE + html).then(() => unreadable(phone));
    for (const [kind, faulty, sound] of CASES) {
      const found = await faultsOf(faulty);
      assert.ok(found.some((fault) => fault.startsWith(`${kind}: `)), `${kind} is not among [${found}] for ${faulty}`);
      assert.deepEqual(await faultsOf(sound), [], sound);
    }
  }),
);
