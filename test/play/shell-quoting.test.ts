import { spawnSync } from 'node:child_process';
import { shellWord } from '../../src/play/results/shell-quoting';

const TEXTS = [
  ...['', 'a b', 'a\\b', 'a\\\\b', 'a\\', "it's", "\\'", '"$HOME" `id` (x) {a,b} * ~ !! #', '=ls'],
  ...['é日🎈', 'a\x1b7', '-%s\\n\t!\'"', 'a\x9b\u202e', '\xa0', 'a\nb', 'a\n\n', '\n'],
];

for (const shell of ['bash', 'zsh', 'fish']) {
  const isInstalled = !spawnSync(shell, ['--version']).error;

  (isInstalled ? test : test.skip)(`${shell} reads each quoted word back as it was`, () => {
    const command = `printf '%s|' ${TEXTS.map(shellWord).join(' ')}`;
    const env = { PATH: process.env.PATH, LANG: 'C.UTF-8' };
    const args = [...(shell === 'fish' ? ['--no-config'] : []), '-c', command];
    const { stdout } = spawnSync(shell, args, { env, encoding: 'utf8' });
    expect(stdout.split('|').slice(0, -1)).toEqual(TEXTS);
  });
}
