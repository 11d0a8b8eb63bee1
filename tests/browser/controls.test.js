// Thumbs and tilt on the real controller.
import assert from "node:assert/strict";
import test from "node:test";

import { setHidden } from "./support/arcade.js";
import { until } from "./support/screen.js";
import { atVenue } from "./support/venue.js";

test(
  "a pad held down loses none of the other thumb's taps, and nothing stays held",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const ada = await venue.guest(tv.code, "Ada");
    await tv.press("Start game");
    const [left, right] = [{ ...(await ada.place("left")), id: 1 }, { ...(await ada.place("right")), id: 2 }];
    await ada.touch("touchStart", [left]);
    for (let tap = 0; tap < 50; tap++) {
      await ada.touch("touchStart", [left, right]);
      await ada.touch("touchEnd", [right]);
    }
    await ada.page.waitForSelector("#pad-left.held");
    await ada.touch("touchCancel", []);
    await ada.page.waitForSelector(".held", { state: "detached" });
    await until(() => tv.last.view.acks[0] === 51);
    assert.deepEqual(ada.inputs("left", "right").map(({ input }) => input.id), ["left", ...Array(50).fill("right")]);

    await ada.press("Hold instead");
    const slideOff = async () => {
      await ada.touch("touchMove", [{ x: 2, y: 2 }]);
      await ada.touch("touchEnd", []);
    };
    for (const letGo of [slideOff, () => ada.touch("touchCancel", []), () => setHidden(ada, true)]) {
      await ada.hold(true);
      await until(() => ada.inputs("hold").at(-1)?.input.value);
      await letGo();
      await until(() => !ada.inputs("hold").at(-1).input.value);
      assert.equal(await ada.page.locator(".held").count(), 0);
    }
  }),
);

test(
  "a hundred alternating taps count as a hundred when every third finger first shows in the other's end event",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const ada = await venue.guest(tv.code, "Ada");
    await tv.press("Start game");
    await ada.page.evaluate((feet) => {
      const target = document.getElementById("surface");
      const thumb = (tap) => new Touch({ identifier: 2_000_000_000 + tap, target, clientX: feet[tap % 2].x, clientY: feet[tap % 2].y });
      const fire = (type, touches, changedTouches) => target.dispatchEvent(new TouchEvent(type, { touches, changedTouches }));
      for (let tap = 0; tap < 100; tap++) {
        if (tap % 3 !== 2) fire("touchstart", [thumb(tap)], [thumb(tap)]);
        fire("touchend", tap % 3 === 1 ? [thumb(tap + 1)] : [], [thumb(tap)]);
      }
    }, [await ada.place("left"), await ada.place("right")]);
    await until(() => tv.last.view.acks[0] === 100);
    assert.deepEqual(ada.inputs("left", "right").map(({ input }) => input.id), Array(50).fill(["left", "right"]).flat());
  }),
);

test(
  "touches are cancelled all over the play surface, gaps included, while its buttons still click",
  atVenue(async (venue) => {
    const tv = await venue.tv();
    const ada = await venue.guest(tv.code, "Ada");
    await ada.page.evaluate(() => {
      window.cancelled = [];
      addEventListener("touchstart", (event) => window.cancelled.push(event.defaultPrevented));
    });
    const box = await ada.page.locator("#surface").boundingBox();
    for (const x of [2, box.width / 2, box.width - 2]) {
      for (let y = 24; y < box.height - 24; y += 16) await ada.tap({ x, y: box.y + y });
    }
    assert.deepEqual(new Set(await ada.page.evaluate("cancelled")), new Set([true]));
    await ada.page.getByRole("button", { name: "Start game" }).tap();
    await tv.reaches("PRE_MISSION_1");
  }),
);

/** Makes the page ask before it gets any orientation event, as Safari does. */
function askFirst(answer) {
  let allowed = false;
  addEventListener("deviceorientation", (event) => allowed || event.stopImmediatePropagation());
  DeviceOrientationEvent.requestPermission = async () => {
    allowed = answer === "granted" && navigator.userActivation.isActive;
    return answer;
  };
}

test(
  "tilt starts after permission and can be recentred; after a denial, touch carries on",
  atVenue(async (venue) => {
    const [tv, granting, denying] = [await venue.tv(), await venue.phone(), await venue.phone()];
    for (const [phone, answer] of [[granting, "granted"], [denying, "denied"]]) {
      await phone.page.addInitScript(askFirst, answer);
      await phone.join(venue.secure, tv.code, answer);
      await phone.press("Use tilt");
    }
    const x = (phone) => tv.view.walkers[phone.seat].at[0];
    await granting.startTilting();
    await granting.steer(500, 0);
    await until(() => Math.abs(x(granting) - 500) < 20);
    await granting.press("Recentre");
    await until(() => x(granting) === 0);
    await granting.steer(200, 0);
    await until(() => Math.abs(x(granting) + 300) < 20);

    await denying.shows("No tilt from this phone");
    await denying.steer(-500, 0);
    await until(() => Math.abs(x(denying) + 500) < 20);
    assert.deepEqual(venue.errors, []);
  }),
);

test(
  "a lock is drawn where it is after a switch from tilt to touch, and after a reload",
  atVenue(async (venue) => {
    const tv = await venue.screenless();
    const [{ code }, position] = [tv.last.welcome, () => tv.last.view.view.pairs[0].position];
    const ada = await venue.guest(code, "Ada", venue.secure);
    await ada.startTilting();
    await venue.skipTo(code, "MISSION_2");
    await ada.reaches("MISSION_2");
    await ada.steer(-600, 0);
    await until(() => Math.abs(position() + 600) < 10);
    const drawn = () => ada.page.locator(".knob").evaluate((knob) => Number(knob.style.getPropertyValue("--x")));
    for (const change of [() => ada.press("Menu").then(() => ada.press("Use touch")), () => ada.reload()]) {
      await change();
      await ada.page.waitForSelector(".tilting", { state: "detached" });
      assert.ok(Math.abs((await drawn()) + 600) < 10 && Math.abs(position() + 600) < 10, `${await drawn()}, ${position()}`);
    }
  }),
);

test(
  "a phone that is turned sideways in the hunt levels itself again",
  atVenue(async (venue) => {
    const tv = await venue.screenless();
    const [{ code }, beam] = [tv.last.welcome, () => tv.last.view.view.hunters[0].beam];
    const ada = await venue.guest(code, "Ada", venue.secure);
    await ada.startTilting();
    await venue.skipTo(code, "MISSION_3");
    await ada.reaches("MISSION_3");
    await ada.steer(300, 0);
    await until(() => beam()[0] > 280);
    await ada.devtools.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta: 0, gamma: -40 });
    await until(() => beam()[0] < -900);
    await until(() => beam().every((lean) => lean === 0));
  }),
);
