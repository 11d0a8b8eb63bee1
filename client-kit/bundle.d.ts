/** What a client's bundle defines for `server/web/scripts/boot.js`. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> }): Promise<unknown>;
  speak(files: string): void;
  run(): void;
};

/** What `server/web/scripts/language.js` defines for it. */
declare var words: {
  /** The page's message files, once they have come. */
  text: string;
  /** One message, or nothing. */
  say(key: string): string;
  load(): void;
  /** Fetches one more file, and goes on trying until it has come. */
  add(file: string): void;
  onChange(): void;
  onFailure(): void;
};

/** As much of a websocket as the clients use. */
interface Socket {
  readonly readyState: number;
  onopen: ((event: any) => void) | null;
  onmessage: ((event: any) => void) | null;
  onclose: ((event: any) => void) | null;
  send(text: string): void;
  close(): void;
}

/** What `polling.js` defines for `connection.js`. */
declare var openPolledSocket: () => Socket;

/** What `connection.js` defines for `boot.js`. */
declare var reloadOnceReachable: () => void;

/** What it defines for the clients. */
declare var dial: (byPolling: boolean) => Socket;
declare var scout: (report: (event: { type: "scouted" }) => void) => void;
