import { run } from '../support/process';

function load(args, board) {
  const input = board.replaceAll('/', '\n');
  const { status, stdout, stderr } = run(`${args} --board - --seed a --print-board`, { input });
  return { status, board: stdout.trim().replaceAll(' ', '').replaceAll('\n', '/'), stderr };
}

const told = (words) => expect.stringMatching(`^balloon-bash: standard input: .*${words}.*\\n$`);

test.each([
  ['breaker', '0121/2012/1200/0121', '1232/3123/2311/1232', told('one higher')],
  ['breaker --colors-from-zero', '11/10', '22/21', ''],
  ['balloons', '0121/2012/1200/0121', '0121/2012/1200/0121', ''],
  ['breaker', '001/012/112', '001/012/112', ''],
  [
    'drop --pick 2',
    `${'11111/'.repeat(5)}/${'22222/'.repeat(5)}`,
    `${'22222/'.repeat(4)}22222`,
    '',
  ],
  ['balloons', '1;2;/2;1;/0;0;/0;0;', '12/21/00/00', told('--cols 3')],
  ['balloons --cols 3', '1;2;/2;1;/0;0;/0;0;', '120/210/000/000', ''],
])('%s reads %s as %s', (args, text, board, stderr) => {
  expect(load(args, text)).toEqual({ status: 0, board, stderr });
});

test('zeros all over a board of Candy Swap are a colour too', () => {
  const text = '0123401/2340123/4012340/1234012/3401234/0123401/2340123';
  const higher = text.replace(/\d/g, (digit) => String(Number(digit) + 1));
  expect(load('candy', text)).toEqual({ ...load('candy', higher), stderr: told('one higher') });
});

test.each([
  ['a few zeros under bubbles', 'breaker', '1212/2011/1221/2112', 'in the air.*--colors-from-zero'],
  ['a board that is upside down', 'breaker', '1212/2121/0000/0000', 'in the air'],
  ['dots under bubbles', 'breaker', '1212/.1../2.21/.1.2', 'in the air; let it fall(?!;)'],
  ['two boards', 'breaker', '12/21//11/22', '2 boards.*--pick N'],
  ['a guess that leaves too little', 'balloons', '1,2/2,1/,/,', 'has 2 rows.*--rows 4'],
])('%s: refused in one line', (_, args, text, cause) => {
  expect(load(args, text)).toEqual({ status: 2, board: '', stderr: told(cause) });
});

test.each([
  ['--pick 2 --json', 'only with --board'],
  ['--colors-from-zero --json', 'only with --board'],
  ['--pick 0 --board -', 'from 1 up'],
])('%s is bad usage', (args, cause) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
