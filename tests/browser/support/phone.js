// A phone, played with real touch and orientation events.
import { Screen } from "./screen.js";

/** How far the phone's top is raised when it is held at ease, in degrees. */
const AT_EASE = 40;
/** These repeat the client's own figures: the lean for a full tilt, and the share of a pad that spans the scale. */
const FULL_LEAN = [30, 24];
const STEERING_SPAN = 0.84;

export class Phone extends Screen {
  tilts = false;

  get seat() {
    return this.last.welcome.seat;
  }

  async fillIn(code, name) {
    await this.page.getByLabel("Room code").fill(code);
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByRole("button", { name: "Join", exact: true }).click();
  }

  async join(origin, code, name) {
    await this.page.goto(`${origin}/join`);
    await this.fillIn(code, name);
    await this.page.waitForSelector("body[data-state]", { state: "attached" });
  }

  async startTilting() {
    this.tilts = true;
    await this.steer(0, 0);
    await this.page.waitForSelector(".tilting");
  }

  /** Steers to a place on the tilt's scale, by leaning or by touching the pad. */
  async steer(x, y) {
    if (!this.tilts) return this.tap(await this.place("steer", (x / 1000) * STEERING_SPAN, (y / 1000) * STEERING_SPAN));
    const [lean, raised] = [(x / 1000) * FULL_LEAN[0], AT_EASE + (y / 1000) * FULL_LEAN[1]].map((d) => (d * Math.PI) / 180);
    const beta = Math.asin(Math.cos(lean) * Math.sin(raised));
    const gamma = Math.asin(Math.sin(lean) / Math.cos(beta));
    const angles = { alpha: 0, beta: (beta * 180) / Math.PI, gamma: (gamma * 180) / Math.PI };
    await this.devtools.send("DeviceOrientation.setDeviceOrientationOverride", angles);
  }

  /** A point on a pad, from -1 to 1 each way. */
  async place(pad, x = 0, y = 0) {
    const box = await this.page.locator(`#pad-${pad}`).boundingBox();
    return { x: box.x + (box.width * (1 + x)) / 2, y: box.y + (box.height * (1 + y)) / 2 };
  }

  touch(type, touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async tap(point) {
    await Promise.all([this.touch("touchStart", [point]), this.touch("touchEnd", [])]);
  }

  async tapPad(pad) {
    await this.tap(await this.place(pad));
  }

  /** Puts a finger on the hold-to-run pad, or lifts it. */
  async hold(isDown) {
    await (isDown ? this.touch("touchStart", [await this.place("hold")]) : this.touch("touchEnd", []));
  }

  /** All that this phone has sent for the controls `ids`. */
  inputs(...ids) {
    return this.sent.filter((message) => ids.includes(message.input?.id));
  }
}
