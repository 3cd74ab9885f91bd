import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, tempFolder } from '../support/process';
import { RECORDED } from './transcript';

const TSC = require.resolve('typescript/bin/tsc');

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
  copyFileSync(join(__dirname, 'library-user.ts'), join(app, 'user.ts'));
  const flags = ['--strict', '--module', 'node16', '--target', 'es2022', '--skipDefaultLibCheck'];
  compilerErrors = node(app, TSC, ...flags, 'user.ts');
}, 180_000);

test('a program that follows the released manual compiles, and prints what it printed', () => {
  expect(compilerErrors).toBe('');
  expect(node(app, 'user.js')).toBe(readFileSync(join(RECORDED, 'library.txt'), 'utf8'));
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
