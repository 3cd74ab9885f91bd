// Stores the bytecode that bin/load.js uses: for the bundle, and for the parts of blessed it needs.
const { mkdirSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { bytecodeOf, compile } = require('../bin/load.js');

function blessedFiles() {
  require('blessed/lib/widgets/screen');
  return Object.keys(require.cache).filter((file) => /[\\/]blessed[\\/]lib[\\/]/.test(file));
}

module.exports = function writeBytecode(bundleFiles) {
  for (const file of [...bundleFiles, ...blessedFiles()]) {
    // Every function is compiled now. The flag goes back before V8 stamps the result with it.
    setFlagsFromString('--no-lazy');
    const script = compile(file);
    setFlagsFromString('--lazy');
    mkdirSync(dirname(bytecodeOf(file)), { recursive: true });
    writeFileSync(bytecodeOf(file), script.createCachedData());
  }
};
