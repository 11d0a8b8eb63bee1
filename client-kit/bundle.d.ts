/** What a client's bundle defines for `server/web/boot.js`. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> }): Promise<unknown>;
  run(): void;
};
