import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { argsOf, BIN, envWith, ROOT, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

/** Node's arguments to run the command, and then the source files in the bundles that it loaded. */
function watched() {
  const folder = tempFolder();
  const [hook, list] = [join(folder, 'hook.js'), join(folder, 'loaded.json')];
  writeFileSync(
    hook,
    `if (require('node:worker_threads').isMainThread) process.on('exit', () =>
      require('node:fs').writeFileSync(${JSON.stringify(list)}, JSON.stringify(Object.keys(require.cache))));`,
  );
  const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
  const sources = () =>
    read(list)
      .filter((file) => existsSync(`${file}.map`))
      .flatMap((file) => read(`${file}.map`).sources)
      .map((source) => source.replace(/^.*node_modules\/|^(\.\.\/)+/, ''));
  return { args: ['--require', hook, BIN], sources };
}

const startingWith = (sources, paths) =>
  sources.filter((source) => paths.some((path) => source.startsWith(path)));

const NOT_FOR_A_FIRST_FRAME = [
  ...['tput', 'alias', 'colors', 'unicode', 'gpmclient'].map((name) => `blessed/lib/${name}.js`),
  ...['element', 'box', 'log'].map((name) => `blessed/lib/widgets/${name}.js`),
  'src/cli/plain',
  'src/engine/review/reviewer.ts',
  'src/engine/text/reader',
  'src/games/balloons/puzzle/dealer',
  'src/games/balloons/puzzle/file.ts',
  'src/games/duel/rules.ts',
  'src/games/judges.ts',
  'src/games/teaching.ts',
  'src/games/voyage/index.ts',
  'src/games/voyage/charms',
  'src/play/duel',
  'src/play/editor',
  'src/play/online/lobby.ts',
  'src/play/solve',
  'src/server',
  'src/store/server-database.ts',
  'ssh2',
  'src/tui/pages.ts',
  ...['calendar', 'duel', 'editor', 'help', 'menu', 'online', 'review', 'voyage'].map(
    (name) => `src/tui/screens/${name}`,
  ),
];

test('a game is shown and left without the code of anything else', async () => {
  const { args, sources } = watched();
  const pty = new Pty('--rows 12 --cols 10', { command: [process.execPath, ...args] });
  await pty.waitFor(/quit/i);
  await pty.quit();
  expect(sources()).toEqual(expect.arrayContaining(['blessed/lib/program.js', 'src/tui/app.ts']));
  expect(startingWith(sources(), NOT_FOR_A_FIRST_FRAME)).toEqual([]);
});

test('every path in that list exists', () => {
  const isThere = (path) => ['.', 'node_modules'].some((top) => existsSync(join(ROOT, top, path)));
  expect(NOT_FOR_A_FIRST_FRAME.filter((path) => !isThere(path))).toEqual([]);
});

test.each([
  ['--print-board', ['blessed', 'valibot', 'jsonc-parser', 'src/tui', 'src/cli/interactive.ts']],
  ['--rows 12 --cols 10 --plain', ['blessed']],
  ['voyage --plain', ['blessed']],
  ['duel --plain', ['blessed']],
  ['calendar', ['blessed']],
  ['scores', ['blessed']],
  ['serve --help', ['src/server', 'ssh2']],
])('%s loads none of %j', (command, paths) => {
  const { args, sources } = watched();
  const { status } = spawnSync(process.execPath, [...args, ...argsOf(command)], { env: envWith() });
  expect([status, startingWith(sources(), paths)]).toEqual([0, []]);
  expect(sources()).toContain('src/process/main.ts');
});
