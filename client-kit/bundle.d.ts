/** What a client's bundle defines for `server/web/boot.js`. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> }): Promise<unknown>;
  speak(files: string): void;
  run(): void;
};

/** What `server/web/language.js` defines for it. */
declare var words: {
  /** The page's message files, once they have come. */
  text: string;
  /** One message, or nothing. */
  say(key: string): string;
  load(): void;
  onChange(): void;
  onFailure(): void;
};
