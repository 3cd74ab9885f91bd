import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

const SHELLS = {
  bash: { command: ['bash', '--norc'], load: 'source completions' },
  zsh: { command: ['zsh', '-f'], load: 'autoload compinit; compinit -u -D; source completions' },
  fish: {
    command: ['fish', '--no-config'],
    load: 'set fish_autosuggestion_enabled 0; source completions',
  },
};

for (const [name, { command, load }] of Object.entries(SHELLS)) {
  const isInstalled = !spawnSync(name, ['--version']).error;

  (isInstalled ? test : test.skip)(
    `Tab completes commands, flags, values and files in ${name}`,
    async () => {
      const home = tempFolder();
      writeFileSync(join(home, 'completions'), run(`completion ${name}`).stdout);
      writeFileSync(join(home, 'my-board.txt'), '');
      writeFileSync(join(home, 'game.json'), '');
      const pty = new Pty('', { command, home, cols: 120 });
      pty.send(`${load}; echo load''ed`, 'enter');
      await pty.waitFor('loaded');
      for (const [start, whole] of [
        ['brea', 'breaker'],
        ['--print', '--print-board'],
        ['breaker --mode sa', 'breaker --mode samegame'],
        ['lines --seed a --le', 'lines --seed a --level'],
        ['solve can', 'solve candy'],
        ['solve drop --thr', 'solve drop --threads'],
        ['resume dr', 'resume drop'],
        ['--theme hi', '--theme high-contrast'],
        ['--board my', '--board my-board.txt'],
        ['--theme=li', '--theme=light'],
        ['--seed=a --theme=hi', '--seed=a --theme=high-contrast'],
        ['breaker --theme=dark --mode=sa', 'breaker --theme=dark --mode=samegame'],
        ['--board=my', '--board=my-board.txt'],
        ['lines --board=my', 'lines --board=my-board.txt'],
        ['resume g', 'resume game.json'],
        ['resume --li', 'resume --list'],
        ['--seed candy --ro', '--seed candy --rows'],
        ['--seed=candy --ro', '--seed=candy --rows'],
        ['--seed solve lines --le', '--seed solve lines --level'],
        ['replay my', 'replay my-board.txt'],
      ]) {
        pty.send(`balloon-bash ${start}\t`);
        await pty.waitFor(`balloon-bash ${whole}`);
        pty.send('\x15');
      }
      pty.send('exit 7', 'enter');
      expect(await pty.exited).toBe(7);
    },
  );
}

test.each([
  ['--theme=li', 'light'],
  ['--board=my', 'my board.txt'],
])('as in bash 3.2, with whole words and no compopt, %s gives %s', (word, offer) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'my board.txt'), '');
  const script = `enable -n compopt; ${run('completion bash').stdout}
    COMP_WORDS=(balloon-bash ${word}) COMP_CWORD=1; _balloon_bash; printf '%s|' "\${COMPREPLY[@]}"`;
  expect(spawnSync('bash', ['-c', script], { cwd, encoding: 'utf8' }).stdout).toBe(`${offer}|`);
});
