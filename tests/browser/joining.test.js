// From the TV's QR code to a phone in the lobby.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import test from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

async function scan(tv) {
  await tv.page.getByLabel("QR code for joining").waitFor();
  const { data, width, height } = PNG.sync.read(await tv.page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

/** Counts all that a page receives from now on, headers included. */
async function weigh({ devtools, page }) {
  const loading = new Set();
  // Once the page has been drawn, it has asked for its fonts and all else.
  const drawn = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => document.fonts.ready.then(() => done()))));
  const traffic = { kib: 0, settled: () => page.evaluate(drawn).then(() => until(() => loading.size === 0)) };
  devtools.on("Network.requestWillBeSent", ({ requestId }) => loading.add(requestId));
  for (const end of ["Network.loadingFinished", "Network.loadingFailed"]) devtools.on(end, ({ requestId }) => loading.delete(requestId));
  await devtools.send("Network.enable");
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (traffic.kib += encodedDataLength / 1024));
  devtools.on("Network.webSocketFrameReceived", ({ response }) => (traffic.kib += response.payloadData.length / 1024));
  return traffic;
}

for (const locale of ["en", "fr", "ko"]) test(
  `the QR code leads to the form with the code filled in, and the lobby costs at most 150 KiB in ${locale}`,
  atVenue(async (venue) => {
    const [tv, phone] = [await venue.tv(), await venue.phone({ locale })];
    const link = await scan(tv);
    assert.equal(link, `${venue.insecure}/join?code=${tv.code}`);

    const traffic = await weigh(phone);
    for (const address of [venue.insecure, link]) {
      await phone.page.goto(address);
      await phone.page.waitForFunction("words.text");
      await traffic.settled();
    }
    await phone.page.locator("#name").fill("Łucja");
    await phone.page.keyboard.press("Enter");
    await Promise.all([phone.reaches("START"), tv.shows("Łucja")]);
    await traffic.settled();
    console.log(`From the first page to the lobby in ${locale}: ${traffic.kib.toFixed(1)} KiB`);
    assert.ok(traffic.kib > 50 && traffic.kib <= 150);
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "a TV's lobby costs at most 400 KiB, and opening it again fetches no asset",
  atVenue(async (venue) => {
    for (const locale of ["en", "ko"]) {
      const tv = await venue.computer({ locale });
      const traffic = await weigh(tv);
      const open = async () => {
        await tv.page.goto(`${venue.insecure}/tv`);
        await tv.page.locator(".qr").waitFor();
        await traffic.settled();
        return traffic.kib;
      };
      const [first, both] = [await open(), await open()];
      console.log(`A TV's lobby in ${locale}: ${first.toFixed(1)} KiB, and ${(both - first).toFixed(1)} KiB the next time`);
      assert.ok(first > 100 && first <= 400 && both - first < 5);
    }
  }),
);

test(
  "a TV on localhost shows no address that phones cannot reach, and asks for one, which gets its port and can be changed",
  atVenue(async (venue) => {
    const tv = await venue.tv(venue.secure);
    await tv.page.getByLabel("Which address").fill("127.0.0.1:8080");
    await tv.press("Use it");
    await tv.page.getByLabel("Phones cannot use that one").fill("192.168.1.2");
    await tv.page.keyboard.press("Enter");
    assert.equal(await scan(tv), `http://192.168.1.2:${venue.port}/join?code=${tv.code}`);
    await tv.press("Change");
    assert.equal(await tv.page.getByLabel("Which address").inputValue(), "192.168.1.2");
    await tv.page.getByLabel("Which address").fill("192.168.1.20:8080");
    await tv.page.keyboard.press("Enter");
    assert.equal(await scan(tv), `http://192.168.1.20:8080/join?code=${tv.code}`);
    await tv.reload();
    assert.equal(await scan(tv), `http://192.168.1.20:8080/join?code=${tv.code}`);
  }),
);

test(
  "a TV whose room has expired blames no address that was never typed",
  atVenue(async (venue) => {
    const tv = await venue.tv(venue.secure);
    await tv.shows("Which address");
    await venue.stopServer();
    rmSync(venue.folder, { recursive: true });
    const answered = tv.page.waitForResponse("**/api/address*");
    await venue.startServer(["--port", String(venue.port)]);
    await Promise.all([tv.shows("here is a new one"), answered.then((response) => response.finished())]);
    await tv.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    assert.match(await tv.page.textContent("label[for=address]"), /Which address/);
  }),
);

test(
  "--public-url is what the QR code holds",
  atVenue(
    async (venue) => {
      const tv = await venue.tv(venue.secure);
      assert.equal(await scan(tv), `https://a-rather-long-name.party.example/join?code=${tv.code}`);
    },
    ["--public-url", "https://a-rather-long-name.party.example"],
  ),
);

test(
  "the form can be filled in and sent before the wasm has loaded",
  atVenue(async (venue) => {
    const [tv, phone] = [await venue.tv(), await venue.phone()];
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await phone.page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await phone.page.goto(`${venue.insecure}/join`);
    await phone.fillIn(tv.code, "Ada");
    release();
    await Promise.all([phone.reaches("START"), tv.shows("Ada")]);
  }),
);

test(
  "a refusal says why and keeps what was typed",
  atVenue(async (venue) => {
    const [tv, phone] = [await venue.tv(), await venue.phone()];
    await venue.puppet(tv.code, "Ada");
    await phone.page.goto(`${venue.insecure}/join`);
    for (const [code, name, why] of [
      ["482", "Bo", "too short"],
      ["999999", "Bo", "No room has the code 999999"],
      [tv.code, "", "Type a name"],
      [tv.code, "ada", "already called Ada"],
    ]) {
      await phone.fillIn(code, name);
      await phone.shows(why);
      assert.deepEqual([await phone.page.inputValue("#code"), await phone.page.inputValue("#name")], [code, name]);
    }
    await phone.fillIn(`${venue.insecure}/join?code=${tv.code}`, "<img src=x>");
    await phone.reaches("START");
    await Promise.all([phone.shows("<img src=x>"), tv.shows("<img src=x>")]);

    await phone.press("Menu");
    await phone.press("Leave the room");
    await phone.press("Yes");
    await Promise.all([phone.page.getByLabel("Room code").waitFor(), tv.shows("1 of 6 here")]);
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "a browser that cannot run the client says what to do",
  atVenue(async (venue) => {
    const [withoutWasm, withOldWasm] = [await venue.phone(), await venue.phone()];
    await withoutWasm.page.addInitScript("delete window.WebAssembly");
    await withOldWasm.page.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "?" }));
    for (const screen of [withoutWasm, withOldWasm]) {
      await screen.page.goto(`${venue.insecure}/tv`);
      await screen.shows("This browser is too old");
    }
    await withoutWasm.page.setViewportSize({ width: 1920, height: 1080 });
    const size = await withoutWasm.page.locator(".failure").evaluate((notice) => parseFloat(getComputedStyle(notice).fontSize));
    assert.ok(size >= 1080 / 30, `${size} px cannot be read from a sofa`);
  }),
);
