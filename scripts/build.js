// Bundles src/ into dist/. A few files load several times faster than a hundred, and each part
// that cli/ imports on demand is a file of its own, which is read only when it is used.
const { readFileSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const rolldown = require('rolldown');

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

/** Writes the bundle, its source maps and its notices. It is also jest's global set-up. */
async function build() {
  rmSync(join(dist, 'parts'), { recursive: true, force: true });
  const { output } = await rolldown.build({
    cwd: root,
    input: {
      index: 'src/index.ts',
      cli: 'src/cli/main.ts',
      'tip-worker': 'src/play/tip-worker.ts',
      'par-worker': 'src/play/par-worker.ts',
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
      sourcemap: true,
      sourcemapExcludeSources: true,
    },
  });
  const notices = noticesOf(output.flatMap((chunk) => chunk.moduleIds ?? []));
  writeFileSync(join(dist, 'NOTICES.txt'), notices.join('\n---\n\n'));
}

module.exports = build;
if (require.main === module) void build();
