// Makes the pictures in docs/pictures by playing the built program on a pseudo-terminal.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Terminal } from '@xterm/headless';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { biggestPop } from '../bench/balloons';
import { FRAME_END } from '../bench/start-up';
import { playOut } from '../bench/tips';
import type { Game } from '../src/engine/match/game';
import { Match } from '../src/engine/match/match';
import { reportOf } from '../src/engine/match/record';
import { tipFor } from '../src/engine/match/turn';
import type { Options } from '../src/engine/options/option';
import { balloons, breaker, candy, drop, lines } from '../src/games';
import { codeOf } from '../src/games/balloons/puzzle/code';
import { dealPuzzle } from '../src/games/balloons/puzzle/dealer/deal';
import { rivalMove } from '../src/games/duel/rivals/choose';
import { voyage } from '../src/games/voyage';
import { addDays, gradeOfDay } from '../src/play/daily/days';
import { today } from '../src/play/session/seeds';
import { duelOfRivals, pointInSky, savedDuel } from '../test/support/duel-screen';
import { Hands } from '../test/support/hands';
import { historyLine } from '../test/support/players';
import { argsOf, tempFolder } from '../test/support/process';
import { ServerProcess } from '../test/support/server';
import { mouse, Pty } from '../test/support/terminal';
import { keysOfVoyageMove } from '../test/support/voyage-keys';
import { paint } from './paint';

const FOLDER = join(__dirname, '../docs/pictures');
const SEED = 'party';
const STILL = { cols: 110, rows: 36 };
const MOVING = { cols: 80, rows: 24 };
/** Many viewers slow down a frame that is shorter. */
const SHORTEST_FRAME_MS = 30;

async function open(game: Game, options: Options, flags: string, size: object) {
  const given = Object.entries(options).map(([name, value]) => `--${name} ${value}`);
  const pty = new Pty(`${game.id} --seed ${SEED} --name Ada ${given.join(' ')} ${flags}`, {
    ...size,
    env: { COLORTERM: 'truecolor' },
  });
  if (game.view.introPages) {
    for (const button of ['Enter start', 'Enter play']) await pty.click(button);
  }
  await pty.waitFor('u undo');
  const hands = new Hands(pty, game, options, SEED);
  return { pty, hands, tip: () => tipFor(game, hands.match.state)?.move };
}

/** A game some moves in, with the next move being aimed. */
async function still(
  name: string,
  game: Game,
  options: Options,
  moves: number,
  flags = '',
): Promise<void> {
  const { pty, hands, tip } = await open(game, options, `--speed instant ${flags}`, STILL);
  for (let count = 0; count < moves; count++) hands.byMouse(tip());
  const [first, last = first] = hands.pointsOf(tip());
  pty.send(last === first ? '' : mouse.click(first), mouse.hover(last));
  await hands.waitForScore();
  await keep(name, pty);
}

async function keep(name: string, pty: Pty): Promise<void> {
  // Par, and the menu's balloons, take a moment to arrive.
  await sleep(2500);
  writeFileSync(join(FOLDER, `${name}.png`), paint(pty.term).toBuffer('image/png'));
  await pty.quit();
}

/** A whole game of Balloon Bash. */
async function filmGame(): Promise<void> {
  const { pty, hands, tip } = await open(balloons, { rows: 8, cols: 7, colors: 3 }, '', MOVING);
  await pty.waitFor('Win in');
  await film('balloons', pty, SHORTEST_FRAME_MS, async () => {
    for (let move = tip(); move; move = tip()) {
      pty.send(mouse.hover(hands.pointsOf(move)[0]));
      await sleep(450);
      hands.byMouse(move);
      await sleep(hands.match.state.pops.length > 0 ? 1250 : 600);
    }
    await pty.waitFor('You won!');
    await sleep(4000);
  });
}

/** Some seconds of a live duel, from shortly before a large attack. The fifth rival plays for Ada. */
async function filmDuel(): Promise<void> {
  const steps = duelOfRivals(SEED, { a: 5, b: 3 });
  const sent = steps.map(({ before, after }) => after.skies.a.sent - before.skies.a.sent);
  const moves = steps.slice(0, Math.max(2, sent.indexOf(Math.max(...sent)) - 2));
  const args = ['duel', '--rival', '3', '--seed', SEED, '--name', 'Ada'];
  const pty = new Pty([...args, '--moves', moves.map(({ text }) => text).join(' ')], {
    ...MOVING,
    env: { COLORTERM: 'truecolor' },
  });
  await pty.waitFor('Enter release');
  await pty.waitFor(() => !pty.text.includes('Enter release'));
  await film('duel', pty, 2 * SHORTEST_FRAME_MS, async () => {
    for (let count = 0, duel = savedDuel(pty.home); duel && count < 7; count++) {
      const point = pointInSky(MOVING, rivalMove(5, duel.state, 'a').move);
      pty.send(mouse.hover(point));
      await sleep(500);
      pty.send(mouse.click(point));
      await sleep(1300);
      // A chain is left to run to its end.
      await sleep(800 * (savedDuel(pty.home)?.state.pops.slice(1).length ?? 0));
      duel = savedDuel(pty.home);
    }
  });
}

/** The fifth sky of a voyage that follows the tips, the shop after it, and the start of the sixth. */
async function filmVoyage(): Promise<void> {
  const match = new Match(voyage, {}, SEED);
  const next = () => voyage.hint(match.state).move;
  while (match.state.sky < 5) match.play(voyage.notation.format(next()));
  const args = ['voyage', '--seed', SEED, '--moves', match.moves.join(' ')];
  const home = tempFolder();
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ guided: ['voyage'] }));
  const pty = new Pty(args, { ...MOVING, home, env: { COLORTERM: 'truecolor' } });
  await pty.waitFor('Sky 5');
  await film('voyage', pty, 2 * SHORTEST_FRAME_MS, async () => {
    for (let col = 3; match.state.sky < 6;) {
      const move = next();
      for (const key of keysOfVoyageMove(move, col)) {
        await sleep(key === 'enter' ? 900 : 250);
        pty.send(key);
      }
      match.play(voyage.notation.format(move));
      if (move.kind === 'release') col = move.col;
      await sleep(move.kind === 'release' && match.state.pops.length > 0 ? 3200 : 1200);
      if (match.state.phase === 'shop') await pty.waitFor('next sky');
    }
  });
}

/** Makes a moving picture of what `play` does. The output is recorded first, since painting is slow. */
async function film(name: string, pty: Pty, frameMs: number, play: () => Promise<void>) {
  const shots = [{ upTo: pty.raw.length, at: performance.now() }];
  pty.child.onData(() => {
    const [upTo, at] = [pty.raw.lastIndexOf(FRAME_END) + FRAME_END.length, performance.now()];
    if (at - shots.at(-1).at < frameMs) shots.at(-1).upTo = upTo;
    else shots.push({ upTo, at });
  });
  await play();
  const recorded = shots.map((shot) => ({ ...shot }));
  await pty.quit();

  const [gif, term] = [GIFEncoder(), new Terminal({ ...MOVING, allowProposedApi: true })];
  let before: Uint32Array | undefined;
  for (const [index, { upTo, at }] of recorded.entries()) {
    await new Promise<void>((done) =>
      term.write(pty.raw.slice(recorded[index - 1]?.upTo ?? 0, upTo), done),
    );
    const canvas = paint(term);
    const { data, width, height } = canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height);
    const palette = quantize(data, 255);
    const pixels = new Uint32Array(data.buffer);
    // What has not changed is left transparent, which keeps the file small.
    const indices = applyPalette(data, palette).map((color, pixel) =>
      before?.[pixel] === pixels[pixel] ? palette.length : color,
    );
    const delay = (recorded[index + 1]?.at ?? at + 2000) - at;
    const frame = {
      palette: [...palette, [0, 0, 0]],
      delay,
      dispose: 1,
      transparent: true,
      transparentIndex: palette.length,
    };
    gif.writeFrame(indices, width, height, frame);
    before = pixels;
  }
  gif.finish();
  writeFileSync(join(FOLDER, `${name}.gif`), gif.bytes());
}

/** The calendar of a player who has done most of the dailies of this month and the last. */
async function calendar(): Promise<void> {
  const home = tempFolder();
  const lines = Array.from({ length: 45 }, (_, ago) => {
    const daily = addDays(today(), -ago);
    const options = { mode: 'puzzle', grade: gradeOfDay(daily) };
    const tries = 1 + ((ago * ago + 1) % (options.grade + 1));
    return [
      ...(ago % 11 === 9 ? [] : [historyLine({ daily, options, status: 'won', tries })]),
      ...(ago % 4 === 1 ? [historyLine({ daily, game: 'voyage', options: {} })] : []),
      ...(ago % 5 < 3 ? [historyLine({ daily, options: {}, score: 2340 })] : []),
    ];
  }).flat();
  writeFileSync(
    join(home, 'history.jsonl'),
    lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
  );
  await keep(
    'calendar',
    new Pty('daily', { cols: 80, rows: 24, home, env: { COLORTERM: 'truecolor' } }),
  );
}

/** The editor with a dealt puzzle in it, and the review of a game that was played without a plan. */
async function editorAndReview(): Promise<void> {
  const options = { ...MOVING, env: { COLORTERM: 'truecolor' } };
  await keep('editor', new Pty(['edit', codeOf(dealPuzzle(4, 'z'))], options));
  const file = join(tempFolder(), 'game.json');
  writeFileSync(file, JSON.stringify(reportOf(playOut(balloons, {}, SEED, biggestPop).match)));
  await keep('review', new Pty(['review', file], { ...options, ...STILL }));
}

/** A server's lobby, after a few rated rounds, with everyone at something else. */
async function lobby(): Promise<void> {
  const server = await new ServerProcess().serve();
  for (const [winner, loser] of ['Ada Cy', 'Bo Cy', 'Ada Di', 'Di Bo'].map(argsOf)) {
    await Promise.all([
      server.run(winner, 'duel --online', '1\n2\n3\n4\n5\n6\n'.repeat(8)),
      server.run(loser, 'duel --online', '1\n'.repeat(40)),
    ]);
  }
  const env = { COLORTERM: 'truecolor' };
  const commands = { Bo: 'voyage', Cy: 'storm', Di: 'duel --online', guest: 'candy', Ada: 'lobby' };
  const ptys = Object.entries(commands).map(([name, command]) =>
    server.terminal(name, `${command} --name ${name}`, { ...MOVING, env }),
  );
  await keep('lobby', ptys.at(-1));
  await server.stop();
}

const PICTURES = {
  game: filmGame,
  duel: filmDuel,
  voyage: filmVoyage,
  balloons: () => still('balloons', balloons, { rows: 12, cols: 10 }, 6),
  storm: () => still('storm', balloons, { rows: 12, cols: 10, mode: 'storm' }, 42),
  lines: () => still('lines', lines, {}, 13),
  breaker: () => still('breaker', breaker, {}, 9),
  drop: () => still('drop', drop, { level: 3 }, 8, '--theme light'),
  candy: () => still('candy', candy, { level: 3 }, 5),
  menu: () => keep('menu', new Pty('menu', { ...STILL, env: { COLORTERM: 'truecolor' } })),
  calendar,
  editorAndReview,
  lobby,
};

/** Makes the pictures that are named as arguments, or else all. */
async function main(names = process.argv.slice(2)): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  for (const name of names.length > 0 ? names : Object.keys(PICTURES)) await PICTURES[name]();
}

void main();
