import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COSTLY_INPUT, longestReplay } from '../test/support/costly-input';
import { argsOf, BIN, envWith, tempFolder } from '../test/support/process';
import { printTable, timed } from './report';

const TELL_USAGE = `process.on('exit', () =>
  require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs the program as "$@" of a shell script, since Linux counts a forking parent's memory too. */
export function measure(script: string, args: string | string[], input = '', home = tempFolder()) {
  const probe = join(tempFolder(), 'probe.js');
  writeFileSync(probe, TELL_USAGE);
  const command = ['-c', `${script}; true`, 'sh', process.execPath, '-r', probe, BIN];
  const [{ output }, ms] = timed(() =>
    spawnSync('sh', [...command, ...argsOf(args)], {
      input,
      env: envWith({}, home),
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
    }),
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  const cpuMs = (userCPUTime + systemCPUTime) / 1000;
  const figures = [
    `${ms.toFixed(0)} ms`,
    `${cpuMs.toFixed(0)} ms`,
    `${(maxRSS / 1024).toFixed(0)} MB`,
  ];
  return { said: `${output[1]}${output[2]}`, figures, ms };
}

/** The time and the peak memory of input that is made to be costly. */
export function benchCostlyInput(): void {
  const rows = COSTLY_INPUT.map(([name, args, input, answer]) => {
    const { said, figures } = measure('"$@"', args, input());
    if (!answer.test(said)) throw new Error(`${name} gave: ${said.slice(0, 200)}`);
    return [name, ...figures];
  });
  const { figures } = measure('yes b | "$@" | sleep 4', 'breaker');
  rows.push(['Endless commands, unread for 4 s', ...figures]);
  const deals = measure('"$@" >/dev/null', '--rows 100 --cols 100', '1\nn\n'.repeat(2000));
  rows.push(['2,000 new games at 100×100 (no time limit)', ...deals.figures]);
  const quarter = measure('"$@"', 'replay - --json', longestReplay(25_000));
  rows.push(['25,000 moves with their colours given', ...quarter.figures]);
  printTable('Costly input (limits: 1 s, 150 MB)', ['Input', 'Time', 'CPU', 'Peak memory'], rows);
}
