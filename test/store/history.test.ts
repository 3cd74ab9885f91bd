import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../../src/engine/dice';
import { balloons } from '../../src/games';
import { pastGame } from '../../src/play/session/past-game';
import { parseReplay } from '../../src/play/session/rebuild';
import { resumeFirst } from '../../src/play/session/unfinished';
import { streakOf } from '../../src/play/daily/streaks';
import { entriesOf } from '../../src/store/entries';
import { listSaves } from '../../src/store/saves';
import { updateScoreSheet } from '../../src/play/scores/score-sheet';
import { parTablesOf, tablesOf } from '../../src/play/scores/tables';
import { lostAgain, typed } from '../support/games';
import { historyLine, played, playerIn } from '../support/players';
import { tempFolder } from '../support/process';

let home;
beforeEach(() => void (home = tempFolder()));
const file = () => join(home, 'history.jsonl');
const add = (lines) => appendFileSync(file(), typed(lines.map((line) => JSON.stringify(line))));

describe('a long game', () => {
  const match = lostAgain(30);
  const [first, rest] = [match.moves.slice(0, 303), match.moves.slice(303)];

  async function playInTwoSittings(between = () => undefined) {
    played(playerIn(home), { ...match, moves: first });
    between();
    const player = playerIn(home);
    const { session } = await resumeFirst(player, listSaves(player.folder));
    for (const move of rest) session.table.play('a', move);
    return player;
  }

  test('adds only its new moves at each ending, and can be watched whole', async () => {
    const { history } = await playInTwoSittings();
    const lines = history.all();
    expect(lines).toHaveLength(30);
    expect(lines.slice(15).map(({ moves }) => moves.split(' ').length)).toEqual(Array(15).fill(16));
    expect((await pastGame(history)).match.moves).toEqual(match.moves);
    expect(() => parseReplay(JSON.stringify(lines[29]))).toThrow(`replay ${lines[29].id}`);
    expect(parseReplay(JSON.stringify(lines[0])).moves).toBe(first.slice(0, 15).join(' '));
  });

  test('writes all its moves again if the history has been deleted', async () => {
    const { history } = await playInTwoSittings(() => rmSync(file()));
    expect((await pastGame(history)).match.moves).toEqual(match.moves);
  });
});

describe('the notable lines', () => {
  const dice = Dice.fromSeed('highlights');
  const someLine = () => {
    const [score, name] = [dice.below(500), dice.pick(['Ada', 'Bo', 'Cy'])];
    const daily = dice.below(20) === 0 ? `2026-01-0${1 + dice.below(9)}` : undefined;
    const levels = { [1 + dice.below(3)]: dice.below(300) };
    return dice.below(2) === 0
      ? historyLine({ game: 'candy', options: { level: 1 }, score, name, levels })
      : historyLine({
          ...{ score, daily, status: dice.pick(['won', 'over']), par: dice.below(40) },
          options: { rows: 4, cols: dice.pick([4, 5]) },
        });
  };
  const someLines = (count) => Array.from({ length: count }, someLine);

  function answersFrom(lines) {
    const entries = entriesOf(lines, 'balloons');
    const tables = [...tablesOf(balloons, entries), ...parTablesOf(balloons, entries)];
    updateScoreSheet({ cachedLines: () => lines, folder: playerIn(home).folder }, 'candy');
    return [
      tables.map((table) => table.entries.map(({ id }) => id).join()).sort(),
      streakOf(entries, '2026-01-09'),
      readFileSync(join(home, 'candy-scores.txt'), 'utf8'),
    ];
  }

  test('answer as the whole history does, from a small part of it', () => {
    for (const count of [900, 30, 400]) {
      add(someLines(count));
      const { history } = playerIn(home);
      expect(answersFrom(history.cachedLines())).toEqual(answersFrom(history.all()));
      expect(history.cachedLines().length).toBeLessThan(300);
    }
  });

  test('spare a later run the reading of what they cover', () => {
    add(someLines(500));
    playerIn(home).history.cachedLines();
    const { history, folder } = playerIn(home);
    const readFrom = jest.spyOn(folder, 'readFrom');
    history.cachedLines();
    expect(readFrom.mock.calls.map(([name]) => name)).toEqual(['highlights.json']);
  });

  test.each([
    ['the history is cut', () => writeFileSync(file(), readFileSync(file()).subarray(0, 9000))],
    [
      'its first line goes',
      () => writeFileSync(file(), `${readFileSync(file())}`.replace(/.*/, '')),
    ],
    ['they are damaged', () => writeFileSync(join(home, 'highlights.json'), '{"version":1}')],
  ])('are made afresh when %s', (_, change) => {
    add([historyLine({ score: 9999 }), ...someLines(300)]);
    playerIn(home).history.cachedLines();
    expect(existsSync(join(home, 'highlights.json'))).toBe(true);
    change();
    const { history } = playerIn(home);
    expect(answersFrom(history.cachedLines())).toEqual(answersFrom(history.all()));
  });
});
