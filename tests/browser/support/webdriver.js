// Firefox and WebKit, each through its own WebDriver server on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { freePort } from "./ports.js";
import { until } from "./screen.js";

export const ENGINES = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.localDomains": "party.test" } } },
    plainHost: "party.test",
  },
  WebKit: {
    // It has no headless mode.
    command: (port) => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
    plainHost: "localhost",
  },
};

/** One window of a browser of its own. */
export class Window {
  static async open(engine, width, height) {
    const [window, port] = [new Window(), await freePort()];
    const [program, ...args] = ENGINES[engine].command(port);
    // A group of its own, so that the browser and its display end with it.
    window.driver = spawn(program, args, { stdio: "ignore", detached: true, env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" } });
    await once(window.driver, "spawn");
    window.address = `http://127.0.0.1:${port}`;
    try {
      await until(() => fetch(`${window.address}/status`).catch(() => false));
      const alwaysMatch = { acceptInsecureCerts: true, ...ENGINES[engine].capabilities };
      const { sessionId, capabilities } = await window.call("session", { capabilities: { alwaysMatch } });
      Object.assign(window, { address: `${window.address}/session/${sessionId}`, version: capabilities.browserVersion });
      await window.call("window/rect", { width, height });
    } catch (error) {
      await window.close();
      throw error;
    }
    return window;
  }

  async call(path, body) {
    const posting = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`${this.address}/${path}`, body && posting);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  goTo(url) {
    return this.call("url", { url });
  }

  evaluate(expression) {
    return this.call("execute/sync", { script: `return ${expression}`, args: [] });
  }

  /** Waits until `expression` is true of the page, or of one that it leads to. */
  async holds(expression) {
    try {
      return await until(() => this.evaluate(expression).catch(() => false), 120_000);
    } catch {
      throw new Error(`never true: ${expression}\n${await this.evaluate("document.body.innerText")}`);
    }
  }

  reaches(state) {
    return this.holds(`document.body.dataset.state === "${state}"`);
  }

  shows(text) {
    return this.holds(`document.body.textContent.includes(${JSON.stringify(text)})`);
  }

  /** A point on an element, from -1 to 1 each way. */
  async place(selector, x = 0, y = 0) {
    const box = await this.holds(`document.querySelector('${selector}').getBoundingClientRect().toJSON()`);
    return { x: Math.round(box.x + (box.width * (1 + x)) / 2), y: Math.round(box.y + (box.height * (1 + y)) / 2) };
  }

  /** Clicks each point with the mouse, and rests after each for so many milliseconds. */
  click(points, rest = 0) {
    const press = (point) => [
      { type: "pointerMove", duration: 0, ...point },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
      { type: "pause", duration: rest },
    ];
    return this.call("actions", { actions: [{ type: "pointer", id: "mouse", actions: points.flatMap(press) }] });
  }

  async press(action) {
    await this.click([await this.place(`[data-action="${action}"]`)], 450);
  }

  type(text) {
    const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    return this.call("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Saves a picture if SCREENS names a folder. */
  async photograph(name) {
    if (!process.env.SCREENS) return;
    mkdirSync(process.env.SCREENS, { recursive: true });
    writeFileSync(join(process.env.SCREENS, `${name}.png`), Buffer.from(await this.call("screenshot"), "base64"));
  }

  async close() {
    await fetch(this.address, { method: "DELETE" }).catch(() => {});
    process.kill(-this.driver.pid);
  }
}
