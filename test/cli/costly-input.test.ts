import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getDefaultHighWaterMark } from 'node:stream';
import { COSTLY_INPUT } from '../support/costly-input';
import { argsOf, BIN, envWith, run, tempFolder } from '../support/process';

// Quadratic work on these would take many minutes; `npm run bench -- input` has the figures.
test.each(COSTLY_INPUT)('%s is answered', (_, args, input, answer) => {
  const { status, stdout, stderr } = run(args, { input: input() });
  expect([0, 2]).toContain(status);
  expect(stdout + stderr).toMatch(answer);
});

/** Starts the game on endless input. It says on a fourth pipe when its output starts to wait. */
async function flood(args, line, stream) {
  const probe = join(tempFolder(), 'probe.js');
  writeFileSync(
    probe,
    `const { ${stream}: stream } = process;
    let rounds = 0;
    // Each round of the event loop is a chance to answer one more line.
    (function watch() {
      rounds = stream.writableNeedDrain ? rounds + 1 : 0;
      if (rounds < 3000) return setImmediate(watch);
      require('node:fs').writeSync(3, String(stream.writableLength));
    })();`,
  );
  const child = spawn(process.execPath, ['-r', probe, BIN, ...argsOf(args)], {
    env: envWith(),
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  child.stdin.on('error', () => undefined).end(line.repeat(1e6));
  const [waiting] = await once(child.stdio[3], 'data');
  return { child, waitingBytes: Number(waiting) };
}

test.each([
  ['boards', 'breaker --seed a', 'b\n', 'stdout'],
  ['questions', '', 'x\n', 'stderr'],
])('%s wait for their reader, and Ctrl-C still works', async (_, args, line, stream) => {
  const { child, waitingBytes } = await flood(args, line, stream);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect(waitingBytes).toBeLessThan(getDefaultHighWaterMark(false) + 2000);
});
