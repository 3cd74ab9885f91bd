// Bundles src/ into dist/. A few files load several times faster than a hundred, and each part
// that cli/ imports on demand is a file of its own, which is read only when it is used.
const { readFileSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { build } = require('rolldown');
const writeBytecode = require('./bytecode.js');

const root = join(__dirname, '..');
const dist = join(root, 'dist');

/** The other libraries are bundled in, so their licences travel with them. */
function noticesOf(files) {
  const folders = files.flatMap(
    (file) => /^.*node_modules.(@[^\\/]+.)?[^\\/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const read = (file) => readFileSync(join(folder, file), 'utf8');
    const { name, license } = JSON.parse(read('package.json'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? read(file) : ''}`;
  });
}

for (const old of ['parts', 'bytecode']) rmSync(join(dist, old), { recursive: true, force: true });
build({
  cwd: root,
  input: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    'tip-worker': 'src/play/tip-worker.ts',
    'search-worker': 'src/play/search-worker.ts',
  },
  platform: 'node',
  // blessed finds its own files at run time, so it cannot be bundled.
  external: [/^blessed/],
  output: {
    dir: dist,
    format: 'cjs',
    chunkFileNames: 'parts/[name].js',
    // A real import() would start Node's ES module loader, which costs more than the parts do.
    dynamicImportInCjs: false,
    comments: false,
  },
}).then(({ output }) => {
  const notices = noticesOf(output.flatMap((chunk) => chunk.moduleIds ?? []));
  writeFileSync(join(dist, 'NOTICES.txt'), notices.join('\n---\n\n'));
  const used = output.filter(({ name, isEntry }) => name === 'cli' || !isEntry);
  writeBytecode(used.map(({ fileName }) => join(dist, fileName)));
});
