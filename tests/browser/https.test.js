// "Use tilt" on a home network: from plain HTTP, through the browser's real warning, to HTTPS.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import test from "node:test";

import { Album } from "./support/album.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

const stored = (phone, key) => phone.page.evaluate((key) => localStorage.getItem(`blob-island.${key}`), key);

async function reachWarning(phone) {
  await phone.press("Use tilt");
  await phone.press("Continue");
  await until(() => phone.page.url().startsWith("chrome-error:"));
}

/** Playwright cannot see into the warning, but DevTools can tell the browser what "Proceed" does. */
const trustAnyCertificate = (phone) => phone.devtools.send("Security.setIgnoreCertificateErrors", { ignore: true });

test(
  "a phone moves to HTTPS as the same player in the same seat, and backing out at any point loses nothing",
  atVenue(async (venue) => {
    venue.canFreeze = true;
    const [tv, album] = [await venue.tv(), new Album()];
    await venue.puppet(tv.code, "Bo");
    const ada = await venue.guest(tv.code, "Ada");
    const [key, { id }] = [await stored(ada, "player-key"), ada.last.room.you];
    const isInPlace = async (origin) => {
      await ada.page.waitForURL(`${origin}/play`);
      await ada.shows("Ada");
      await until(() => tv.last.room.seats[1].connected);
      assert.deepEqual([ada.seat, ada.last.room.you.id, await stored(ada, "player-key"), tv.last.room.guests.length], [1, id, key, 2]);
    };

    await ada.press("Use tilt");
    await ada.shows("A warning is next");
    await album.look("warning", { phone: ada });
    assert.deepEqual(album.faults, []);
    await ada.press("Not now");
    await reachWarning(ada);
    await until(() => tv.last.room.seats[1].away);
    await ada.page.goBack();
    await isInPlace(venue.insecure);

    for (const button of ["Menu", "Hold to run", "Close"]) await ada.press(button);
    await trustAnyCertificate(ada);
    await ada.press("Use tilt");
    await ada.press("Continue");
    const secure = venue.insecure.replace("http", "https");
    await isInPlace(secure);
    assert.equal(await stored(ada, "holds-to-run"), "true");
    await ada.startTilting();
    await ada.steer(500, 0);
    await until(() => Math.abs(tv.view.walkers[1].at[0] - 500) < 20);
    await ada.reload();

    const stranger = await venue.phone({ ignoreHTTPSErrors: true });
    await stranger.page.goto(`${secure}/play#${tv.code}:${ada.last.ticket.ticket}`);
    await stranger.shows("no place kept for you");
    await ada.page.goBack();
    await isInPlace(venue.insecure);
  }),
);

test(
  "a ticket that the server no longer has leads back to the old page",
  atVenue(async (venue) => {
    const [tv, ada] = [await venue.tv(), await venue.phone({ ignoreHTTPSErrors: true })];
    await ada.join(venue.insecure, tv.code, "Ada");
    await ada.page.route((url) => url.protocol === "https:" && url.pathname === "/play", async (route) => {
      await venue.stopServer();
      await venue.startServer(["--port", String(venue.port)]);
      await route.continue();
    });
    await ada.press("Use tilt");
    await ada.press("Continue");
    await until(() => ada.last.error?.code === "bad_token");
    await ada.page.waitForURL(`${venue.insecure}/play`);
    await ada.press("Start game");
    await tv.reaches("PRE_MISSION_1");
    assert.equal(tv.last.room.guests.length, 1);
  }),
);

test(
  "behind an HTTPS proxy a phone simply tilts, even though that proxy passes no websocket",
  atVenue(async (venue) => {
    const { certificate: cert, key } = JSON.parse(readFileSync(join(venue.folder, "certificate.json")));
    const proxy = createServer({ cert, key }, (question, answer) => {
      const headers = { ...question.headers, connection: "close", "x-forwarded-proto": "https" };
      const onward = request({ host: "127.0.0.1", port: venue.port, method: question.method, path: question.url, headers });
      onward.on("response", (response) => response.pipe(answer.writeHead(response.statusCode, response.headers)));
      question.pipe(onward).on("error", () => answer.destroy());
    });
    await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
    const [tv, ada] = [await venue.tv(), await venue.phone({ ignoreHTTPSErrors: true })];
    await ada.join(`https://party.test:${proxy.address().port}`, tv.code, "Ada");
    await ada.startTilting();
    await ada.steer(-500, 0);
    await until(() => Math.abs(tv.view.walkers[0].at[0] + 500) < 20);
    await ada.press("Menu");
    assert.doesNotMatch(await ada.page.textContent("body"), /Use tilt|https|warning/);
  }),
);
