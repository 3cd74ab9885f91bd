// Bundles src/ into dist/. A few files load several times faster than a hundred, and each part
// that cli/ imports on demand is a file of its own, which is read only when it is used.
const { readFileSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { join, parse } = require('node:path');
const rolldown = require('rolldown');

const root = join(__dirname, '..');
const dist = join(root, 'dist');
/** Each file here has jobs of the worker thread, which loads it when one is first asked for. */
const JOBS = 'src/play/jobs/handlers';
/** What the screen shares with plain play and the printing commands, which must not load blessed. */
const PLAY = [
  'cli/interactive.ts',
  'engine/view/view.ts',
  'layout/columns.ts',
  'play/daily/calendar.ts',
  'play/jobs/review-task.ts',
  'play/results/next-daily.ts',
  'play/results/share.ts',
  'play/session/warnings.ts',
  'tui/terminal/capabilities.ts',
];

/** The other libraries are bundled in, so their licences travel with them. */
function noticesOf(files) {
  const folders = files.flatMap(
    (file) => /^.*node_modules.(@[^\\/]+.)?[^\\/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const read = (file) => readFileSync(join(folder, file), 'utf8');
    const { name, licenses, license = licenses?.[0].type } = JSON.parse(read('package.json'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? read(file) : ''}`;
  });
}

/**
 * What commander and blessed import for features that the game never uses: running programs,
 * terminfo files, the console's mouse daemon, colour matching, text widths and widgets.
 */
const UNUSED = /^(node:)?child_process$|\/(tput|gpmclient|colors|unicode|element|box|log)$/;

const leaveOutUnused = {
  name: 'leave-out-unused',
  resolveId: {
    filter: { id: UNUSED },
    handler: (_, importer) =>
      /node_modules.(blessed|commander)/.test(importer) ? '\0unused' : null,
  },
  load: { filter: { id: /\0unused$/ }, handler: () => '' },
};

/** The parts of ssh2 that need a compiler. It does without them, if asking for them throws. */
const leaveOutNative = {
  name: 'leave-out-native',
  resolveId: { filter: { id: /^cpu-features$|\.node$/ }, handler: () => '\0native' },
  load: { filter: { id: /\0native$/ }, handler: () => 'throw new Error(); module.exports = {};' },
};

/** blessed writes octals such as `'\200'`, which the bundle's strict mode forbids. */
const modernOctals = {
  name: 'modern-octals',
  transform: {
    filter: { id: /blessed.lib.program\.js$/ },
    handler: (code) => ({
      code: code.replace(/'\\([0-7]{3})'/g, (_, octal) =>
        JSON.stringify(String.fromCharCode(`0o${octal}`)),
      ),
      map: null,
    }),
  },
};

function bundle(input, output) {
  return rolldown.build({
    cwd: root,
    input,
    platform: 'node',
    // The main file of jsonc-parser hides its imports from a bundler.
    resolve: { mainFields: ['module', 'main'] },
    plugins: [leaveOutUnused, leaveOutNative, modernOctals],
    // It is optional, and comes prebuilt for each platform.
    external: ['libsql'],
    output: {
      dir: dist,
      format: 'cjs',
      strict: true,
      // A real import() would start Node's ES module loader, which costs more than the parts do.
      dynamicImportInCjs: false,
      comments: false,
      sourcemap: true,
      sourcemapExcludeSources: true,
      ...output,
    },
  });
}

/** The start-up goes mostly into reading code, so the command has little of it, in few files. */
function bundleCommand() {
  // A group takes its files and all that they import, unless one of a higher priority has them.
  const groups = [
    { name: 'cli', tags: ['$initial'], priority: 2 },
    { name: 'play', test: (file) => PLAY.some((path) => file.endsWith(join(path))), priority: 1 },
    { name: 'screen', test: /tui.index\.ts$/ },
  ];
  return bundle(
    { cli: 'src/process/main.ts' },
    {
      chunkFileNames: 'parts/[name].js',
      codeSplitting: { groups },
      // A top-level `const` would be checked at each use, in case it is not set yet.
      topLevelVar: true,
      // Text that is all ASCII is quicker to decode.
      // ssh2 knows one of its classes by its name.
      minify: {
        codegen: { asciiOnly: true },
        mangle: { keepNames: { class: true, function: false } },
        compress: { keepNames: { class: true, function: false } },
      },
    },
  );
}

/** The library keeps its names, for those who debug with it. The workers share its games. */
function bundleLibrary() {
  const workers = readdirSync(join(root, 'src/play'), { recursive: true }).filter((file) =>
    file.endsWith('-worker.ts'),
  );
  const jobs = readdirSync(join(root, JOBS)).map((file) => [
    `parts/job-${parse(file).name}`,
    `${JOBS}/${file}`,
  ]);
  const games = readdirSync(join(root, 'src/games'), { recursive: true })
    .filter((file) => /^\w+.index\.ts$/.test(file))
    .map((file) => [`parts/game-${parse(file).dir}`, `src/games/${file}`]);
  const input = Object.fromEntries([
    ['index', 'src/index.ts'],
    ...workers.map((file) => [parse(file).name, `src/play/${file}`]),
    ...jobs,
    ...games,
  ]);
  return bundle(input, { chunkFileNames: 'parts/library-[name].js' });
}

/** Writes the bundles, their source maps and their notices. It is also jest's global set-up. */
async function build() {
  rmSync(join(dist, 'parts'), { recursive: true, force: true });
  const bundles = await Promise.all([bundleCommand(), bundleLibrary()]);
  const files = bundles.flatMap(({ output }) => output.flatMap((chunk) => chunk.moduleIds ?? []));
  writeFileSync(join(dist, 'NOTICES.txt'), noticesOf(files).join('\n---\n\n'));
}

module.exports = build;
if (require.main === module) void build();
