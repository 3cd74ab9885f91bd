// Plays on this terminal with the given arguments, and starts again when a source file changes.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { watch } = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const build = require('./build.js');

/** An editor saves in several steps. */
const SETTLE_MS = 50;
/** The status of an unexpected error, which the next change may mend. */
const FAILURE = 1;

const root = join(__dirname, '..');
const watcher = watch(join(root, 'src'), { recursive: true });
const env = {
  ...process.env,
  // In the environment, the flag reaches the worker threads too.
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --enable-source-maps`,
};

/** Plays until the game ends or the source changes. A player who quits ends the watch too. */
async function play(changed) {
  const args = [join(root, 'bin/balloon-bash.js'), ...process.argv.slice(2)];
  const game = spawn(process.execPath, args, { stdio: 'inherit', env });
  // The game gives the terminal back on SIGTERM.
  void changed.then(() => game.kill());
  const [status] = await once(game, 'exit');
  if (game.killed) return;
  if (status === FAILURE) throw new Error('The game failed.');
  process.exit(status ?? FAILURE);
}

async function main() {
  for (;;) {
    const changed = once(watcher, 'change');
    try {
      await build();
      await play(changed);
    } catch (error) {
      process.stderr.write(`${error.message}\nWaiting for a change in src/; Ctrl-C ends.\n`);
    }
    await changed;
    await sleep(SETTLE_MS);
  }
}

void main();
