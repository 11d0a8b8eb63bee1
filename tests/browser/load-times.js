// Times a new phone's way into a room on a slow network and processor: node tests/browser/load-times.js
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const TRIES = 7;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in each page. Types and joins as soon as the form is drawn, which leaves no time for loading in the background. */
function hurry() {
  const when = (isThere, then) => requestAnimationFrame(() => (isThere() ? then() : when(isThere, then)));
  const note = (what) => requestAnimationFrame(() => window.note(what, Date.now()));
  const isShown = (element) => element?.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  if (location.pathname === "/play") return when(() => isShown(document.querySelector("#pad-steer")), () => note("controller"));
  const button = () => document.querySelector("form button:not([type=button])");
  when(() => document.readyState !== "loading" && isShown(button()) && button().textContent.trim(), () => {
    note("form");
    document.querySelector("#name").value = "Ada";
    button().click();
  });
}

await atVenue(async (venue) => {
  venue.framePeriod = 0;
  for (const locale of ["en", "fr", "ko"]) {
    const tries = [];
    while (tries.length < TRIES) {
      const [tv, phone, times] = [await venue.screenless(), await venue.phone({ locale }), {}];
      await phone.page.exposeFunction("note", (what, at) => (times[what] = at - start));
      await phone.page.addInitScript(hurry);
      await phone.devtools.send("Network.enable");
      await phone.devtools.send("Network.emulateNetworkConditions", NETWORK);
      await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const start = Date.now();
      await phone.page.goto(`${venue.insecure}/join?code=${tv.last.welcome.code}`, { waitUntil: "commit" });
      await until(() => times.controller);
      tries.push(times);
      await phone.page.context().close();
    }
    const report = (what) => {
      const sorted = tries.map((times) => times[what]).sort((a, b) => a - b);
      return `${what} ${sorted[(TRIES - 1) / 2]} ms (${sorted[0]} to ${sorted.at(-1)})`;
    };
    console.log(`${locale}: ${report("form")}, ${report("controller")}`);
  }
})();
