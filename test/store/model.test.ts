// Three terminals share a data folder. Between any two file operations of one, another may act, the
// disk may fail, or the process may be killed. A model says what must be on disk in the end.
import { appendFileSync, readFileSync } from 'node:fs';
import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games';
import { beginMatch } from '../../src/play/session/new-game';
import { parseReplay } from '../../src/play/session/rebuild';
import { resumeFirst } from '../../src/play/session/unfinished';
import { hasEnded, matchesIn } from '../../src/store/entries';
import * as files from '../../src/store/files';
import { listSaves, saveFileOf } from '../../src/store/saves';
import { playerIn } from '../support/players';
import { randomMove } from '../support/positions';
import { tempFolder } from '../support/process';
import { casesOf } from '../support/property';

jest.mock('../../src/store/files', () => ({
  __esModule: true,
  ...jest.requireActual('../../src/store/files'),
}));
const real = jest.requireActual('../../src/store/files');

const STEPS = 90;
/** Games on this board end within a few moves. */
const OPTIONS = { rows: 4, cols: 2, colors: 3 };

class World {
  readonly home = tempFolder();
  readonly terminals = ['Ann', 'Bob', 'Cy'].map((name) => ({ name, session: undefined }));
  /** Each ending, by its time: what it was, and the endings that its player had behind them. */
  readonly endings = new Map();
  /** The endings behind each save that was ever written. */
  readonly pastOf = new Map();
  readonly seen = { rivals: 0, kills: 0, replays: 0 };
  acting = [];
  isCalm = false;

  constructor(readonly dice) {}

  chance = (oneIn) => !this.isCalm && this.dice.below(oneIn) === 0;

  /** Comes before each write of the terminal that is acting. */
  beforeWrite(kind, path, text) {
    const terminal = this.acting.at(-1);
    const others = this.terminals.filter((one) => one.session && !this.acting.includes(one));
    if (others.length > 0 && this.chance(4)) {
      terminal.wasRaced = true;
      this.move(this.dice.pick(others));
    }
    if (!terminal.isDead && this.chance(40)) {
      terminal.isDead = true;
      this.seen.kills++;
      if (kind === 'appendLine') appendFileSync(path, text.slice(0, 70));
    }
    if (terminal.isDead || terminal.failing === kind || terminal.failing === 'all') {
      throw new Error('no');
    }
    if (kind === 'replaceFile') this.pastOf.set(text, [...terminal.past]);
  }

  as(terminal, act) {
    this.acting.push(terminal);
    terminal.wasRaced = false;
    const result = act();
    this.acting.pop();
    if (terminal.isDead) terminal.session = undefined;
    return result;
  }

  async open(terminal, save) {
    Object.assign(terminal, { isDead: false, failing: undefined, session: undefined });
    terminal.past = save ? [...this.pastOf.get(save.text)] : [];
    const player = playerIn(this.home, { name: terminal.name });
    this.acting.push(terminal);
    const session = save
      ? (await resumeFirst(player, [save])).session
      : beginMatch(player, new Match(balloons, OPTIONS, `${this.dice.below(1000)}`));
    this.acting.pop();
    if (!terminal.isDead) terminal.session = session;
  }

  move(terminal) {
    const { session } = terminal;
    const { match } = session;
    jest.setSystemTime(Date.now() + 1);
    const time = new Date().toISOString();
    const move = match.state.status === 'playing' && randomMove(match, this.dice);
    const after = move && match.rewound().playAll([...match.moves, move]);
    const isEnding = after && after.state.status !== 'playing';
    if (isEnding) {
      this.endings.set(time, { moves: after.moves.join(' '), past: [...terminal.past] });
      terminal.past.push(time);
    }
    this.as(terminal, () => (move ? session.table.play('a', move) : session.table.undo()));
    if (terminal.isDead || terminal.wasRaced) return;
    if (isEnding && !terminal.failing) this.endings.get(time).isPromised = true;
    if (session.isSaved) {
      const file = session.player.folder.pathOf(saveFileOf('balloons', session.saver.id));
      expect(JSON.parse(readFileSync(file, 'utf8')).moves).toBe(match.moves.join(' '));
    }
  }

  quit(terminal) {
    const { session } = terminal;
    const lines = this.as(terminal, () => session.context.exitSummary.lines());
    const replay = lines.find((line) => line.startsWith('{'));
    terminal.session = undefined;
    if (terminal.isDead || !session.saver.latest) return;
    if (replay) {
      this.seen.replays++;
      expect(parseReplay(replay).moves).toBe(session.match.moves.join(' '));
      expect(lines.join()).not.toContain('Saved.');
    } else {
      // Without a replay on offer, nothing of this player's may be lost.
      for (const time of terminal.past) this.endings.get(time).isPromised = true;
    }
  }

  async step() {
    const terminal = this.dice.pick(this.terminals);
    const saves = listSaves(playerIn(this.home).folder);
    if (!terminal.session) await this.open(terminal, this.chance(5) ? undefined : saves[0]);
    else if (this.chance(7)) this.quit(terminal);
    else if (this.chance(8)) {
      const kinds = ['all', 'appendLine', 'replaceFile', 'removeFile'];
      terminal.failing = terminal.failing ? undefined : this.dice.pick(kinds);
    } else this.move(terminal);
  }

  /** With all well again, every save is taken up, and the history is held to the model. */
  async check() {
    this.isCalm = true;
    const { folder, history } = playerIn(this.home);
    for (const save of listSaves(folder)) await this.open(this.terminals[0], save);
    const entries = matchesIn(history.all());
    const timesOf = ({ lines }) => [...new Set(lines.filter(hasEnded).map(({ date }) => date))];

    for (const [time, { moves, isPromised }] of this.endings) {
      const holders = entries.filter((entry) => timesOf(entry).includes(time));
      expect(holders.length).toBeLessThanOrEqual(1);
      if (!isPromised) continue;
      expect(holders[0]?.lines).toContainEqual(expect.objectContaining({ date: time, moves }));
    }
    // An ending may stand in for another only if its player had that one behind them.
    for (const entry of entries) {
      const [last, ...earlier] = timesOf(entry).sort().reverse();
      if (last) expect(this.endings.get(last).past).toEqual(expect.arrayContaining(earlier));
      if (entry.id !== entry.lines[0].id) this.seen.rivals++;
    }
  }
}

let world;
beforeAll(() => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  for (const kind of ['replaceFile', 'appendLine', 'removeFile'] as const) {
    jest.spyOn(files, kind).mockImplementation((path, text?) => {
      if (!path.endsWith('settings.json')) world.beforeWrite(kind, path, text);
      real[kind](path, text);
    });
  }
});
afterAll(() => void jest.useRealTimers());

test('no score is lost, doubled or taken over, and "Saved." is true', async () => {
  const seen = { rivals: 0, kills: 0, replays: 0 };
  for (let seed = 0; seed < casesOf(25); seed++) {
    world = new World(Dice.fromSeed(`model ${seed}`));
    for (let step = 0; step < STEPS; step++) await world.step();
    await world.check();
    jest.clearAllTimers();
    for (const kind in seen) seen[kind] += world.seen[kind];
  }
  // The runs must have met what they are for.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
}, 600_000);
