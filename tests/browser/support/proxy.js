// A loopback proxy that can go silent, as a network does when a phone walks out of range.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Proxy {
  sockets = new Set();
  silent = false;

  static async to(port) {
    const proxy = new Proxy();
    proxy.server = createServer((near) => {
      const far = proxy.silent ? null : connect(port, "127.0.0.1");
      for (const socket of [near, far].filter(Boolean)) {
        proxy.sockets.add(socket);
        socket.on("error", () => {});
      }
      if (far) near.pipe(far).pipe(near);
    });
    await once(proxy.server.listen(0, "127.0.0.1").unref(), "listening");
    proxy.origin = `http://party.test:${proxy.server.address().port}`;
    return proxy;
  }

  /** Nothing more crosses the present connections, ever, and neither end is told. New ones hang until `restore`. */
  cut() {
    this.silent = true;
    this.sockets.forEach((socket) => socket.unpipe());
  }

  restore() {
    this.silent = false;
  }

  /** Closes every connection, as a browser does with its own when it finds itself on a new network. */
  reset() {
    this.sockets.forEach((socket) => socket.destroy());
    this.restore();
  }

  close() {
    this.reset();
    this.server.close();
  }
}
