// `node shrink.mjs FILE.wasm` makes the first screen's engine as small as it gzips. The file must have its names.
import { readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'binaryen';

/** What rustc's wasm target uses; the bindings no longer list them. */
const FEATURES = [
  'BulkMemory',
  'BulkMemoryOpt',
  'Multivalue',
  'MutableGlobals',
  'NontrappingFPToInt',
  'ReferenceTypes',
  'SignExt',
];

/** The functions that word a panic. Every check stays, and a failed one traps without a message. */
const PANICS = /^(core|std)\b.*::(panicking::|(unwrap|expect)_failed|slice_(index|error)_fail)/;

/** The turning of twisty puzzles, which the reader of words has in it and the paper's board never reaches. */
const TWISTY = /^hamlift_notation::(word::rewrite::Rewriter|twisty::(vector|solid))::/;

const file = process.argv[2];
const module = binaryen.readBinary(readFileSync(file));
module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
for (let i = 0; i < module.getNumFunctions(); i++) {
  const func = module.getFunctionByIndex(i);
  const name = binaryen.Function.getName(func);
  if (PANICS.test(name) || TWISTY.test(name)) binaryen.Function.setBody(func, module.unreachable());
}
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
module.optimize();
// In the order of their names, the copies of a generic function lie within gzip's reach of each other.
module.runPasses(['reorder-functions-by-name']);
if (!module.validate()) throw new Error(`${file} is no longer valid`);
writeFileSync(file, module.emitBinary());
