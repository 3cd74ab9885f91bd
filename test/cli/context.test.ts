import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Program from 'blessed/lib/program';
import Screen from 'blessed/lib/widgets/screen';
import { runCommand } from '../../src/cli/run-command';
import * as boardPrinter from '../../src/play/print-board';
import { Session } from '../../src/play/session/session';
import { PlayScreen } from '../../src/tui/screens/play/play';
import { FakeClock } from '../support/clock';
import { contextIn, rights, runIn } from '../support/context';
import { argsOf, tempFolder } from '../support/process';

const GAME = '--rows 12 --cols 10 --seed a';
const FRAME_END = '\x1b[?2026l';
/** A queue whose jobs end only when they are cancelled. */
const idleJobs = {
  waiting: 0,
  run(_name, _input, { signal }) {
    this.waiting++;
    return new Promise((resolve) =>
      signal.addEventListener('abort', () => resolve(void this.waiting--)),
    );
  },
};

afterEach(() => void jest.restoreAllMocks());

async function until(isSo) {
  while (!isSo()) await setImmediate();
}

/** Starts a command on the context's terminal, and waits for its first frame. */
async function open(context, args = GAME) {
  const { terminal } = context;
  const ended = runCommand(context, argsOf(args));
  await until(() => terminal.drawn.includes(FRAME_END));
  const type = (keys) => (terminal.stdin.write(keys), ended);
  return { terminal, ended, type };
}

const movesIn = async (context) => JSON.parse((await runIn(context, 'resume --json')).stdout).moves;

function contextWith(settings, changes = {}) {
  const home = tempFolder();
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  return contextIn(home, { jobs: idleJobs, ...changes });
}

test('two players with their own themes, keys and stores play at once', async () => {
  const ada = contextWith({ theme: 'dark' });
  const bob = contextWith(
    { theme: 'light', keys: { quit: ['!'] } },
    { commandName: 'ssh -t club' },
  );
  const [first, second] = await Promise.all([open(ada), open(bob)]);
  const papers = ({ terminal }) => terminal.drawn.match(/48;5;\d+/g);
  expect(papers(first)).not.toEqual(papers(second));
  second.type('5q');
  expect(await first.type('3!4q')).toBe(0);
  expect(await second.type('6!')).toBe(0);
  expect([await movesIn(ada), await movesIn(bob)]).toEqual([
    ['3', '4'],
    ['5', '6'],
  ]);
  expect(first.terminal.printed.stdout).toContain('Go on with: balloon-bash resume');
  expect(second.terminal.printed.stdout).toContain('Go on with: ssh -t club resume');
});

test('100 screens open and close, and leave nothing behind', async () => {
  const listeners = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
  const [before, clock, home] = [listeners(), new FakeClock(), tempFolder()];
  const commands = [GAME, 'menu', 'calendar', 'duel --rival 1', 'edit'];
  const screens = await Promise.all(
    Array.from({ length: 100 }, (_, at) =>
      open(contextIn(home, { clock, jobs: idleJobs }), commands[at % commands.length]),
    ),
  );
  await clock.pass(2500, 1250);
  expect([Screen.instances.length, clock.pending > 0, idleJobs.waiting > 0]).toEqual([
    100,
    true,
    true,
  ]);
  const ways = [
    ({ type }) => type('\x03'),
    ({ terminal }) => terminal.signal(143),
    ({ terminal }) => terminal.stdin.emit('end'),
  ];
  screens.forEach((screen, at) => ways[at % ways.length](screen));
  for (const [at, { ended, terminal }] of screens.entries()) {
    expect(await ended).toBe([130, 143, 129][at % ways.length]);
    expect(terminal).toMatchObject({ isRaw: false, windowListener: undefined });
    const onInput = ['data', 'end', 'error'].flatMap((name) => terminal.stdin.listeners(name));
    expect([...terminal.signalListeners, ...onInput]).toEqual([]);
  }
  expect([Screen.instances, Program.instances, clock.pending, idleJobs.waiting]).toEqual([
    [],
    [],
    0,
    0,
  ]);
  expect(listeners()).toEqual(before);
});

const broken = new Error('broken');
const breakOnce = (owner, name) =>
  jest.spyOn(owner, name).mockImplementationOnce(() => {
    throw broken;
  });

test.each([
  ['a key', ({ type }) => (breakOnce(PlayScreen.prototype, 'buttons'), type('u'))],
  [
    'a frame',
    ({ terminal }) => (breakOnce(PlayScreen.prototype, 'draw'), terminal.windowListener.onResize()),
  ],
  ['a timer', (_, clock) => (breakOnce(Session.prototype, 'workOutPar'), clock.advance(1000))],
  [
    'a promise',
    (_, clock) => (
      jest.spyOn(Session.prototype, 'workOutPar').mockRejectedValueOnce(broken),
      clock.advance(1000)
    ),
  ],
])('an error in %s closes that app only', async (_, breakIt) => {
  const [ada, bob] = [0, 1].map(() => contextWith({}, { clock: new FakeClock() }));
  const [first, second] = await Promise.all([open(ada), open(bob)]);
  for (let turn = 0; turn < 10; turn++) await setImmediate();
  breakIt(first, ada.clock);
  expect(await first.ended).toBe(1);
  expect([first.terminal.printed.stderr, ada.failures]).toEqual([
    'balloon-bash: broken\n',
    [broken],
  ]);
  expect(first.terminal.drawn).toContain('\x1b[?1049l');
  expect([await second.type('3q'), await movesIn(bob)]).toEqual([0, ['3']]);
});

test.each([
  ['the questions', '--plain', 'Rows'],
  ['plain play', `${GAME} --plain`, 'Type a move'],
])('a signal ends %s, and lets go of the input', async (_, args, text) => {
  const context = contextWith({});
  const { terminal } = context;
  const ended = runCommand(context, argsOf(args));
  await until(() => terminal.stdin.listenerCount('data') > 0);
  expect(terminal.printed.stdout + terminal.printed.stderr).toContain(text);
  terminal.signal(143);
  expect([
    await ended,
    terminal.stdin.listenerCount('data'),
    terminal.signalListeners.size,
  ]).toEqual([143, 0, 0]);
});

test('the terminal sets the frame rate', async () => {
  const clock = new FakeClock();
  const context = contextWith({}, { clock });
  context.terminal.frameRate = 10;
  const screen = await open(context);
  const draw = jest.spyOn(PlayScreen.prototype, 'draw');
  screen.type('3');
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  draw.mockClear();
  for (let ms = 0; ms < 200; ms += 5) await setImmediate(clock.advance(5));
  expect(draw).toHaveBeenCalledTimes(2);
  await screen.type('\x03');
});

describe('a context without rights', () => {
  test.each([
    '--board FILE --print-board',
    '--puzzle FILE',
    'replay FILE',
    'review FILE',
    'resume FILE',
    'edit FILE',
  ])('answers "%s" alike whether or not the file exists', async (command) => {
    const file = join(tempFolder(), 'game.json');
    const answer = async () => {
      const context = contextIn();
      const status = await runCommand(context, argsOf(command.replace('FILE', file)));
      return { status, ...context.terminal.printed };
    };
    const missing = await answer();
    expect(missing).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
    expect(existsSync(file)).toBe(false);
    writeFileSync(file, (await runIn(contextIn(), `${GAME} --json`)).stdout);
    expect(await answer()).toEqual(missing);
    expect((await runIn(contextIn(undefined, { rights }), ['replay', file, '--json'])).status).toBe(
      0,
    );
  });

  test.each([
    ['duel --host --listen 127.0.0.1 --port 0', 'a duel cannot be hosted or joined here'],
    ['duel --join 127.0.0.1:1/abc', 'a duel cannot be hosted or joined here'],
    ['solve breaker', '"solve" cannot be run here'],
  ])('refuses "%s"', async (command, line) => {
    expect(await runIn(contextIn(), command)).toEqual({
      status: 2,
      stdout: '',
      stderr: `balloon-bash: ${line}\n`,
    });
  });

  test('plays on after Ctrl-Z', async () => {
    const context = contextWith({});
    expect([await (await open(context)).type('\x1a3q'), await movesIn(context)]).toEqual([
      0,
      ['3'],
    ]);
  });
});

test('--print-board goes through printBoard', async () => {
  jest.spyOn(boardPrinter, 'printBoard').mockImplementation((_, output) => void output.write('!'));
  expect((await runIn(contextIn(), `${GAME} --print-board`)).stdout).toBe('!');
});
