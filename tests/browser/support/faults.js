// Ways to crash a page's client, in any engine.

/** A wasm module whose start function is `unreachable`. */
const TRAPPING = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];

/** An expression after which a client that asks for the time runs `fault`, in the middle of its own code. */
const failing = (fault) => `void (() => {
  const now = performance.now.bind(performance);
  performance.now = () => (new Error().stack.includes("wasm-function") ? ${fault} : now());
})()`;

// Firefox's driver runs scripts with globals of its own, and the error has to be the page's.
export const TRAP = failing(`new window.WebAssembly.Instance(new WebAssembly.Module(new Uint8Array([${TRAPPING}])))`);
export const EXCEPTION = failing(`window.JSON.parse("{")`);
