import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

test('npm run dev plays the source, and follows it through a fault and its repair', async () => {
  const copy = tempFolder();
  for (const part of ['bin', 'scripts', 'src', 'package.json', 'tsconfig.json']) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const file = join(copy, 'src/cli/start-match.ts');
  const source = readFileSync(file, 'utf8');

  const command = [process.execPath, join(copy, 'scripts/dev.js')];
  const pty = new Pty('--rows 12 --cols 10 --seed a', { command, cols: 200, rows: 50 });
  await pty.waitFor(/quit/i);

  writeFileSync(file, `${source}\nconst = ;`);
  await pty.waitFor(/start-match\.ts[^]*Waiting for a change/);

  const faulty = source.replace(
    /(function startMatch[^]*?\{)\n/,
    "$1 throw new Error('planted');\n",
  );
  const line = faulty.split('\n').findIndex((text) => text.includes('planted')) + 1;
  writeFileSync(file, faulty);
  await pty.waitFor(`src/cli/start-match.ts:${line}:`);

  writeFileSync(file, source);
  await pty.waitFor(/quit/i);
  expect(await pty.quit()).toBe(0);
});
