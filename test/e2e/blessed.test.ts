import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { balloons, Match } from '../../src';
import { BIN, runJson, tempFolder } from '../support/process';
import { mouse, Pty } from '../support/terminal';

const GAME = '--rows 12 --cols 10 --seed a';
const { board } = new Match(balloons, {}, 'a').state;

/** Starts the game from its sources, after running some code that can reach blessed's classes. */
function startAfter(code) {
  const path = (name) => JSON.stringify(require.resolve(name));
  const script = join(tempFolder(), 'game.js');
  writeFileSync(
    script,
    `const Program = require(${path('blessed/lib/program')});
     const Screen = require(${path('blessed/lib/widgets/screen')});
     ${code};
     require(${path('../../src/process/main')});`,
  );
  return new Pty(GAME, { command: [process.execPath, '--import', require.resolve('tsx'), script] });
}

const movesOf = ({ home }) => runJson('resume', { home }).moves;

test("a click on the bottom row comes through the blessed screen's mouse event", async () => {
  // The listener moves each click to the first column, so the move shows whose event was obeyed.
  const pty = startAfter(`
    const { emit } = Screen.prototype;
    Screen.prototype.emit = function (name, event) {
      if (name === 'mouse') {
        require('fs').appendFileSync('events', [event.action, event.x, event.y] + ' ');
        event.x = Number(require('fs').readFileSync('column'));
      }
      return emit.apply(this, arguments);
    }`);
  await pty.waitFor(/quit/i);
  const [first, at] = [0, 7].map((col) => pty.pointOf({ row: 11, col }, board));
  writeFileSync(join(pty.home, 'column'), String(first.x));
  pty.send(mouse.click(at));
  expect([await pty.quit(), movesOf(pty)]).toEqual([0, ['1']]);
  expect(readFileSync(join(pty.home, 'events'), 'utf8')).toBe(
    `mousedown,${at.x},${at.y} mouseup,${at.x},${at.y} `,
  );
});

test("without blessed's drawing and mouse decoder, nothing is drawn and no click is seen", async () => {
  const pty = startAfter('Screen.prototype.draw = Program.prototype.bindMouse = () => {}');
  await pty.waitFor(() => pty.raw.includes('\x1b[?2026l'));
  expect(pty.text.trim()).toBe('');
  pty.send(mouse.click(pty.pointOf({ row: 11, col: 7 }, board)), '3');
  expect([await pty.quit(), movesOf(pty)]).toEqual([0, ['3']]);
});

test('the bundle alone plays under an unknown TERM, with no terminfo, and blessed runs no tmux', async () => {
  const folder = tempFolder();
  for (const name of ['bin', 'dist', 'package.json']) {
    cpSync(join(BIN, '../..', name), join(folder, name), { recursive: true });
  }
  mkdirSync(join(folder, 'path'));
  writeFileSync(join(folder, 'path/tmux'), '#!/bin/sh\n[ "$1" = -V ] && : > ran', { mode: 0o755 });
  const pty = new Pty(GAME, {
    command: [process.execPath, join(folder, 'bin/balloon-bash.js')],
    env: { TERM: 'Unheard-of', TERMINFO: folder, TMUX: 'socket,1,0', PATH: join(folder, 'path') },
  });
  await pty.waitFor(/quit/i);
  pty.send(mouse.click(pty.pointOf({ row: 11, col: 7 }, board)));
  expect([await pty.quit(), movesOf(pty)]).toEqual([0, ['8']]);
  expect(existsSync(join(pty.home, 'ran'))).toBe(false);
});
