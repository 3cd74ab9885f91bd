import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { runCommand } from '../../src/cli/run-command';
import { InputError } from '../../src/engine/errors';
import * as tui from '../../src/tui';
import { TerminalApp } from '../../src/tui/app';
import { Club } from '../support/club';
import { contextIn, clock as realClock, rights } from '../support/context';
import { argsOf, ROOT } from '../support/process';
import { SEED } from '../support/property';
import { GAME, SCREENS, usedHome, walk } from '../support/screens';
import { strayOutput } from '../support/stray-output';

jest.mock('../../src/tui/terminal/terminal', () => ({
  Terminal: class {
    capabilities = { depth: 'true', hasUnicode: true, isLight: false };
    size = { width: 80, height: 24 };
    constructor(
      _,
      readonly events,
    ) {}
    paint() {}
    copy() {}
    ring() {}
    setReading() {}
    close(status) {
      this.events.onClosed(status);
    }
  },
}));

// Whatever is pressed, a host listens on the loopback address only, and nobody is dialled.
const network = {
  listen: (wanted, onGuest) =>
    rights.network.listen({ ...wanted, host: '127.0.0.1', port: 0 }, onGuest),
  dial: () => Promise.reject(new InputError('nobody answers')),
};

// The app's clock runs ahead while a text is waited for, so that no motion is sat through.
let skippedSeconds = 0;
const clock = {
  get now() {
    return realClock.now + 1000 * skippedSeconds;
  },
  after: realClock.after,
};

const errors = [];

/** The real app, started by the real command line, on a terminal that only keeps the frame. */
class Visit {
  app;
  screen;
  bob;

  static async to({ args, way, player }) {
    const visit = new Visit();
    const context = contextIn(usedHome(), {
      clock,
      ...(player ? await visit.enterClub(player) : { rights: { files: rights.files, network } }),
    });
    await new Promise<void>((resolve, reject) => {
      jest.spyOn(tui, 'runScreen').mockImplementation((play, opening, flags) => {
        visit.app = new TerminalApp(play, flags, () => undefined);
        play.supervisor.failure.then((error) => errors.push(error));
        visit.app.start(opening);
        resolve();
        return new Promise(() => undefined);
      });
      runCommand(context, argsOf(args)).then(() =>
        reject(new Error(context.terminal.printed.stderr)),
      );
    });
    await walk(way, visit);
    visit.screen = visit.app.top;
    return visit;
  }

  async enterClub(player) {
    const club = new Club();
    this.bob = club.start('bob', GAME);
    await this.bob.told.waitFor(/Type a move/);
    return { online: club.enter(player).online };
  }

  get text() {
    return this.app.canvas?.chars.join('') ?? '';
  }

  async waitFor(text) {
    for (let tries = 0; tries < 4000 && !this.text.includes(text); tries++) {
      skippedSeconds += 0.25;
      this.app.redraw();
      await setTimeout(2);
    }
    expect(this.text).toContain(text);
  }

  send(...keys) {
    for (const key of keys) this.app.receive({ kind: 'key', key });
  }

  click({ x, y }) {
    for (const kind of ['hover', 'press', 'release']) this.app.receive({ kind, x, y });
  }

  /** Lets whatever was opened be drawn, and closes it. False if the screen itself has gone. */
  async comeBack() {
    const { app, screen } = this;
    while (app.holds.size > 0 && !app.isClosed) await setTimeout(1);
    await setImmediate();
    if (!app.screens.includes(screen)) return false;
    if (app.top !== screen) expect(this.text.trim()).not.toBe('');
    while (app.top !== screen) app.back();
    return true;
  }

  async end() {
    this.bob?.cut();
    if (!this.app.isClosed) this.app.terminal.close(0);
    await this.app.player.folder.flush();
    this.app.context.supervisor.close();
    expect(errors.splice(0)).toEqual([]);
  }
}

let visit;
afterEach(() => visit?.end());

test.each(SCREENS)('$screen ($args) takes every key and button', async (entry) => {
  visit = await Visit.to(entry);
  const { app, screen } = visit;
  expect(screen.constructor.name).toBe(entry.screen);
  const { keymap } = app.player;
  const keys = keymap.actionsIn(screen.scope).flatMap((action) => keymap.keysOf(action));
  const presses = [
    ...[...keys, ' ', 'tab', 'backspace', 'é'].map((key) => () => visit.send(key)),
    ...app.canvas.targets.map(
      ({ rect }) =>
        () =>
          visit.click({ x: Math.ceil(rect.x), y: Math.ceil(rect.y) }),
    ),
  ];
  const shuffled = fc.shuffledSubarray(presses, { minLength: presses.length });
  for (const press of fc.sample(shuffled, { seed: SEED, numRuns: 1 })[0]) {
    press();
    if (await visit.comeBack()) continue;
    await visit.end();
    visit = await Visit.to(entry);
  }
});

test('the list has every screen', () => {
  const folder = join(ROOT, 'src/tui');
  const classes = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap(
      (file) =>
        readFileSync(join(folder, file), 'utf8').match(/(?<=export class )\w+Screen\b/g) ?? [],
    );
  // It takes a second player to reach this one, so test/duel/screen/terminal.test.ts presses its keys.
  const listed = [...SCREENS.map(({ screen }) => screen), 'LeaveScreen'];
  expect(new Set(listed)).toEqual(new Set(classes));
});

const frame = (text) => `\x1b[?2026h\x1b[2H${text}\x1b[?2026l`;

test.each([
  ['nothing', frame('a') + frame('b'), 'Total: 0', false],
  ['a byte between frames', `${frame('a')}.${frame('b')}`, '', true],
  ['a new line in a frame', frame('a\r\n'), '', true],
  ['a warning that was held back', frame('a'), '(node:1) TimeoutNegativeWarning', true],
])('the check for stray output, given %s', (_, during, after, isStray) => {
  expect(strayOutput(`\x1b[?1049h${during}\x1b[?1049l${after}`) !== '').toBe(isStray);
});
