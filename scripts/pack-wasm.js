// Shrinks the wasm file that is named on the command line, and replaces it with its gzip.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import binaryen from "binaryen";

// Only what Rust turns on by default. Any other feature would shut out older browsers.
const FEATURES = ["BulkMemory", "BulkMemoryOpt", "Multivalue", "MutableGlobals", "NontrappingFPToInt", "ReferenceTypes", "SignExt"];
// In a browser a panic ends in a trap and its message is never shown, so these may as well trap at once.
const PANICS = /core.*(panicking|slice_error_fail|slice_index_fail|unwrap_failed|expect_failed)|handle_alloc_error|capacity_overflow/;

const file = process.argv[2];
const module = binaryen.readBinary(readFileSync(file));
module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
for (let index = 0; index < module.getNumFunctions(); index++) {
  const func = module.getFunctionByIndex(index);
  if (PANICS.test(binaryen.Function.getName(func))) binaryen.Function.setBody(func, module.unreachable());
}
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
module.optimize();
// Working the control flow out again saves another hundredth. It is slow, and only a phone's budget is that tight.
if (file.endsWith("phone_bg.wasm")) {
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
}
module.runPasses(["strip-debug"]);
if (!module.validate()) throw new Error(`${file} is no longer valid`);
writeFileSync(`${file}.gz`, await gzipAsync(module.emitBinary(), { numiterations: 15 }));
rmSync(file);
