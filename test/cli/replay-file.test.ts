import { run } from '../support/process';

const played = run('--rows 6 --cols 5 --seed é --moves 1,2 --json').stdout;

test('a replay that was pasted from Markdown opens', () => {
  const input = `\`\`\`json\r\n${played}\`\`\`\r\n`;
  expect(run('replay - --json', { input })).toMatchObject({ stdout: played, stderr: '' });
});

test('a replay whose seed was respelled says that it is another game', () => {
  expect(run('replay - --json', { input: played.normalize('NFD') })).toMatchObject({
    status: 0,
    stderr: 'balloon-bash: standard input: its moves score 0, not 40; it was changed\n',
  });
});
