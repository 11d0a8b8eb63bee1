// A loopback proxy that plays the network between a device and the server.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Transform } from "node:stream";

export class Proxy {
  sockets = new Set();
  silent = false;
  /** In milliseconds, each way. A chunk takes `delay` and up to `jitter` more, and never overtakes another. */
  delay = 0;
  jitter = 0;
  /** What becomes of a websocket: `refused`, `stalled` before its upgrade, `mute` after it, or nothing. */
  websockets = null;
  /** What it puts in each request's Host header, if anything. */
  host = null;
  #stalledUntil = 0;
  #timers = [];

  static async to(port) {
    const proxy = new Proxy();
    proxy.server = createServer({ noDelay: true }, (near) => {
      proxy.#watch(near).isNear = true;
      if (!proxy.silent) near.once("data", (head) => proxy.#connect(near.pause(), head, port));
    });
    await once(proxy.server.listen(0, "127.0.0.1").unref(), "listening");
    proxy.port = proxy.server.address().port;
    proxy.origin = `http://party.test:${proxy.port}`;
    return proxy;
  }

  #watch(socket) {
    this.sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
  }

  #connect(near, head, port) {
    const fate = head.toString().startsWith("GET /ws ") && this.websockets;
    if (fate === "refused") return near.end("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n");
    if (fate === "stalled" || this.silent) return;
    const far = this.#watch(connect({ port, host: "127.0.0.1", noDelay: true }));
    if (fate === "mute") return far.once("data", (upgrade) => near.write(upgrade)).write(head);
    near.unshift(head);
    near.pipe(this.#air()).pipe(far).pipe(this.#air()).pipe(near);
  }

  #air() {
    const { host } = this;
    let queue = Promise.resolve();
    const after = (act) => {
      const due = Date.now() + this.delay + Math.random() * this.jitter;
      queue = queue.then(async () => {
        for (let wait; (wait = Math.max(due, this.#stalledUntil) - Date.now()) > 0; ) await new Promise((go) => setTimeout(go, wait));
        act();
      });
    };
    return new Transform({
      transform(chunk, _, next) {
        const isRequest = host && /^(GET|POST) /.test(chunk.toString("latin1", 0, 5));
        const sent = isRequest ? Buffer.from(chunk.toString("latin1").replace(/^Host: .*/im, `Host: ${host}`), "latin1") : chunk;
        after(() => this.push(sent));
        next();
      },
      flush: after,
    });
  }

  /** Holds everything back for a while, then lets it all through. */
  stall(milliseconds) {
    this.#stalledUntil = Date.now() + milliseconds;
  }

  /** From now on: 150 ms of delay, 100 ms of jitter, and by turns a two-second stall and every connection cut. */
  beBadWifi(period) {
    Object.assign(this, { delay: 150, jitter: 100, stalls: 0, cuts: 0 });
    const mishap = () => (this.stalls > this.cuts ? [this.cuts++, this.reset()] : [this.stalls++, this.stall(2000)]);
    this.#timers.push(setInterval(mishap, period).unref());
  }

  /** Nothing more crosses the present connections, ever, and neither end is told. New ones hang until `restore`. */
  cut() {
    this.silent = true;
    this.sockets.forEach((socket) => socket.unpipe());
  }

  restore() {
    this.silent = false;
  }

  /** Restores it for a browser that has closed its ends of the connections that were cut. The server still holds its own. */
  restoreUnnoticed() {
    this.sockets.forEach((socket) => socket.isNear && socket.destroy());
    this.restore();
  }

  /** Closes every connection, as a browser does with its own when it finds itself on a new network. */
  reset() {
    this.sockets.forEach((socket) => socket.destroy());
    this.restore();
  }

  close() {
    this.#timers.forEach(clearInterval);
    this.reset();
    this.server.close();
  }
}
