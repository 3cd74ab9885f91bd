// Compiling is nearly half of the start-up, so the build stores V8's bytecode for each file in
// dist/bytecode. V8 refuses bytecode from another version of Node, and then compiles as usual.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { basename, dirname, isAbsolute, join } = require('node:path');
const { Script } = require('node:vm');

/** Where the bytecode of a file is kept. */
function bytecodeOf(file) {
  return join(__dirname, '../dist/bytecode', `${basename(dirname(file))}-${basename(file)}.bin`);
}

/** Compiles a CommonJS file, with its bytecode if that is given. */
function compile(file, cachedData) {
  const code = `(function (exports, require, module, __dirname) {${readFileSync(file)}\n})`;
  return new Script(code, { filename: file, cachedData });
}

/** Does what `require` does for a resolved path, using the bytecode where there is some. */
function load(file) {
  if (file in require.cache) return require.cache[file].exports;
  if (!isAbsolute(file) || !existsSync(bytecodeOf(file))) return require(file);
  const { resolve } = createRequire(file);
  const module = (require.cache[file] = { exports: {}, loaded: true });
  const run = compile(file, readFileSync(bytecodeOf(file))).runInThisContext();
  run(
    module.exports,
    Object.assign((id) => load(resolve(id)), { resolve }),
    module,
    dirname(file),
  );
  return module.exports;
}

module.exports = { bytecodeOf, compile, load };
