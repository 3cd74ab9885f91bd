import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../..');
export const BIN = join(ROOT, 'bin/balloon-bash.js');

const folders: string[] = [];
const cleanUp = () =>
  folders.splice(0).forEach((path) => rmSync(path, { recursive: true, force: true }));
if (typeof afterAll === 'function') afterAll(cleanUp);
else process.on('exit', cleanUp);

/** An empty folder that goes when the test file, or the script, has run. */
export function tempFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'balloon-bash-')));
  return folders[folders.length - 1];
}

/** An environment that owes nothing to the caller's, with its own data folder. */
export function envWith(env = {}, home = tempFolder()) {
  const all = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    HOME: home,
    BALLOON_BASH_HOME: home,
    ...env,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

/** Arguments as a list, or as text with a space between them. */
export const argsOf = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));

/** Runs the program on pipes, to its end. */
export function run(args, { input = '', home = undefined, env = {} } = {}) {
  const options = {
    input,
    env: envWith(env, home),
    encoding: 'utf8',
    timeout: 50_000,
    maxBuffer: 1e8,
  } as const;
  return spawnSync(process.execPath, [BIN, ...argsOf(args)], options);
}

/** Runs the program with `--json`, and returns what it printed. */
export function runJson(args, options = {}) {
  const { status, stdout, stderr } = run([...argsOf(args), '--json'], options);
  if (status !== 0) throw new Error(`status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Runs a bash script in which `balloon-bash` is the program. */
export function shell(script, { home = undefined, input = '', bin = BIN } = {}) {
  const define = `balloon-bash() { '${process.execPath}' '${bin}' "$@"; }`;
  const options = { input, env: envWith({}, home), encoding: 'utf8', timeout: 50_000 } as const;
  return spawnSync('bash', ['--norc', '-c', `${define}\n${script}`], options);
}

/** Starts the program on pipes, for a test that talks to it. */
export function start(args, home) {
  const child = spawn(process.execPath, [BIN, ...argsOf(args)], { env: envWith({}, home) });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => undefined);
  const exited = new Promise((resolve) => child.on('close', resolve));
  const waitFor = (pattern) =>
    new Promise<void>((resolve) => {
      const check = () => pattern.test(output.stdout + output.stderr) && resolve();
      child.stdout.on('data', check);
      child.stderr.on('data', check);
      check();
    });
  return { child, output, exited, waitFor };
}
