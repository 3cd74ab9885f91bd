import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, tempFolder } from '../support/process';
import { RECORDED } from './transcript';

const TSC = require.resolve('typescript/bin/tsc');

/** Each program, and the file of what it printed with the release that it was written against. */
const PROGRAMS = [
  ['library-user', 'library.txt'],
  ['own-game-6cf3329', 'own-game-6cf3329.txt'],
  ['own-game-bcd0654', 'own-game-bcd0654.txt'],
];

const app = tempFolder();
const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
const examples = Array.from(manual.matchAll(/```[jt]s\n(.*?)```/gs), ([, source]) => source);
const [, output] = /```text\n(.*?)```/s.exec(manual);

function node(cwd, ...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return stdout + stderr;
}

let compilerErrors;

beforeAll(() => {
  expect(node(ROOT, TSC, '--emitDeclarationOnly', '--noCheck')).toBe('');
  // Only what the package ships is there, so a type that it leaves out is missed.
  const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const types = files.filter((path) => path.startsWith('dist/types'));
  for (const path of ['package.json', 'dist/index.js', 'dist/parts', ...types]) {
    cpSync(join(ROOT, path), join(app, 'node_modules/balloon-bash', path), { recursive: true });
  }
  const sources = PROGRAMS.map(([name]) => `${name}.ts`);
  for (const source of sources) copyFileSync(join(__dirname, source), join(app, source));
  const flags = ['--strict', '--module', 'node16', '--target', 'es2022', '--skipDefaultLibCheck'];
  compilerErrors = node(app, TSC, ...flags, ...sources);
}, 180_000);

test('programs written against each release compile', () => {
  expect(compilerErrors).toBe('');
});

test.each(PROGRAMS)('%s prints what it printed', (name, recorded) => {
  expect(node(app, `${name}.js`)).toBe(readFileSync(join(RECORDED, recorded), 'utf8'));
});

test("the manual's examples compile in a project made by tsc --init, and run", () => {
  const project = join(app, 'project');
  mkdirSync(project);
  node(project, TSC, '--init');
  examples.forEach((source, index) => writeFileSync(join(project, `${index}.mts`), source));
  expect(node(project, TSC)).toBe('');
  expect(examples.map((_, index) => node(project, `${index}.mjs`))).toEqual([
    expect.stringMatching(/--puzzle A\w+\n$/),
    expect.stringMatching(/^(a|b|draw)\n$/),
    output,
  ]);
});
