import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, tempFolder } from '../support/process';
import { RECORDED } from './transcript';

const TSC = require.resolve('typescript/bin/tsc');

function node(cwd, ...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return stdout + stderr;
}

test('a program written against 1.0.0 compiles, and prints what it printed', () => {
  const app = tempFolder();
  mkdirSync(join(app, 'node_modules'));
  symlinkSync(ROOT, join(app, 'node_modules/balloon-bash'), 'junction');
  copyFileSync(join(__dirname, 'library-user.ts'), join(app, 'main.ts'));

  expect(node(ROOT, TSC, '--emitDeclarationOnly', '--noCheck')).toBe('');
  const flags = ['--strict', '--module', 'node16', '--target', 'es2022', '--skipDefaultLibCheck'];
  expect(node(app, TSC, ...flags, 'main.ts')).toBe('');
  expect(node(app, 'main.js')).toBe(readFileSync(join(RECORDED, 'library.txt'), 'utf8'));
}, 180_000);
