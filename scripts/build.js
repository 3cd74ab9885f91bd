// Bundles src/ into dist/. One file loads several times faster than a hundred, and the parts
// that cli/ imports on demand still run only when they are used.
const { readFileSync, readdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { buildSync } = require('esbuild');
const { dependencies } = require('../package.json');

const root = join(__dirname, '..');

const { metafile } = buildSync({
  absWorkingDir: root,
  entryPoints: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    'tip-worker': 'src/play/tip-worker.ts',
    'search-worker': 'src/play/search-worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: [...Object.keys(dependencies), '#*'],
  metafile: true,
  logLevel: 'warning',
});

// The small libraries are bundled in, so their licences travel with them.
const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const notices = [...new Set(folders)].sort().map((folder) => {
  const read = (file) => readFileSync(join(root, folder, file), 'utf8');
  const { name, license } = JSON.parse(read('package.json'));
  const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} (${license})\n\n${file ? read(file) : ''}`;
});
writeFileSync(join(root, 'dist/NOTICES.txt'), notices.join('\n---\n\n'));
