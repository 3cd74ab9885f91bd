// Makes the pictures in docs/pictures by playing the built program on a pseudo-terminal.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Terminal } from '@xterm/headless';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { balloons, breaker, candy, drop, type Game, lines, type Options, tipFor } from '../src';
import { Hands } from '../test/support/hands';
import { mouse, Pty } from '../test/support/terminal';
import { paint } from './paint';

const FOLDER = join(__dirname, '../docs/pictures');
const SEED = 'party';

async function open(game: Game, options: Options, flags: string, size: object) {
  const given = Object.entries(options).map(([name, value]) => `--${name} ${value}`);
  const pty = new Pty(`${game.id} --seed ${SEED} --name Ada ${given.join(' ')} ${flags}`, size);
  if (game.view.opening) for (const button of ['Enter start', 'Enter play']) await pty.click(button);
  await pty.waitFor('u undo');
  const hands = new Hands(pty, game, options, SEED);
  return { pty, hands, tip: () => tipFor(game, hands.match.state)?.move };
}

/** A game some moves in, with the next move being aimed. */
async function still(game: Game, options: Options, moves: number, flags = ''): Promise<void> {
  const { pty, hands, tip } = await open(game, options, `--speed instant ${flags}`, {
    cols: 100,
    rows: 33,
  });
  for (let count = 0; count < moves; count++) hands.byMouse(tip());
  const [first, last = first] = hands.pointsOf(tip());
  pty.send(last === first ? '' : mouse.click(first), mouse.hover(last));
  await hands.waitForScore();
  await sleep(300);
  writeFileSync(join(FOLDER, `${game.id}.png`), paint(pty.term).toBuffer('image/png'));
  await pty.quit();
}

/** A whole game of Balloon Bash. Its output is recorded first, since painting is slow. */
async function film(): Promise<void> {
  const size = { cols: 84, rows: 28 };
  const { pty, hands, tip } = await open(balloons, { rows: 8, cols: 8 }, '', size);
  const shots = [{ upTo: pty.raw.length, at: performance.now() }];
  pty.child.onData(
    () => pty.raw.endsWith('\x1b8') && shots.push({ upTo: pty.raw.length, at: performance.now() }),
  );
  for (let move = tip(); move; move = tip()) {
    pty.send(mouse.hover(hands.pointsOf(move)[0]));
    await sleep(550);
    hands.byMouse(move);
    await sleep(hands.match.state.pops.length > 0 ? 1000 : 450);
  }
  await pty.waitFor('You won!');
  const recorded = shots.slice();
  await pty.quit();

  const [gif, term] = [GIFEncoder(), new Terminal({ ...size, allowProposedApi: true })];
  let before: Uint32Array | undefined;
  for (const [index, { upTo, at }] of recorded.entries()) {
    await new Promise<void>((done) =>
      term.write(pty.raw.slice(recorded[index - 1]?.upTo ?? 0, upTo), done),
    );
    const canvas = paint(term);
    const { data, width, height } = canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height);
    const palette = quantize(data, 127);
    const pixels = new Uint32Array(data.buffer);
    // What has not changed is left transparent, which keeps the file small.
    const indices = applyPalette(data, palette).map((color, pixel) =>
      before?.[pixel] === pixels[pixel] ? palette.length : color,
    );
    const delay = (recorded[index + 1]?.at ?? at + 3000) - at;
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
  writeFileSync(join(FOLDER, 'balloons.gif'), gif.bytes());
}

async function main(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  await film();
  await still(lines, {}, 13);
  await still(breaker, {}, 9);
  await still(drop, { level: 3 }, 8, '--theme light');
  await still(candy, { level: 2 }, 5);
}

void main();
