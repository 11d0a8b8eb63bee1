// A guest without a page, to fill a seat and do nothing unless told.
import { once } from "node:events";
import WebSocket from "ws";

import { until } from "./screen.js";

export class Puppet {
  last = {};
  seq = 0;

  static join(port, code, name) {
    return Puppet.enter(port, { type: "join", code, name });
  }

  static async enter(port, hello) {
    const puppet = await Puppet.#connect(port);
    puppet.send({ ...hello, protocol: 1 });
    await until(() => puppet.last.view);
    return puppet;
  }

  /** Asks to be let in, as a phone does, for as long as the test lasts. */
  static knock(port, code, name) {
    const ask = async () => {
      const puppet = await Puppet.#connect(port);
      puppet.send({ type: "join", code, name, protocol: 1 });
      puppet.socket.once("message", () => puppet.socket.close());
    };
    const timer = setInterval(() => ask().catch(() => clearInterval(timer)), 1000).unref();
  }

  static async #connect(port) {
    const puppet = new Puppet();
    puppet.socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
    puppet.socket.on("message", (text) => {
      const message = JSON.parse(text);
      puppet.last[message.type] = message;
      if (message.type === "ping") puppet.send({ type: "pong" });
    });
    await once(puppet.socket, "open");
    return puppet;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  input(input) {
    this.send({ type: "input", seq: ++this.seq, epoch: this.last.view.epoch, input });
  }

  /** Runs until it has come `steps` far, or the race is over. */
  run(steps) {
    return until(() => {
      if (this.last.view.state !== "MISSION_1" || this.last.view.view.steps >= steps) return true;
      ["left", "right"].forEach((foot) => this.input({ kind: "step", foot }));
    });
  }
}
