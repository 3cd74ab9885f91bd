import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games';
import { playContextOf } from '../../src/play/play-context';
import { beginMatch } from '../../src/play/session/new-game';
import { DataFolder } from '../../src/store/folder';
import { contextIn } from './context';
import { WIN } from './games';
import { tempFolder } from './process';

/** A player in this process, whose warnings are collected. For short, it serves as its own context too. */
export function playerIn(home = tempFolder(), flags = {}, changes = {}) {
  const warnings = [];
  const folder = new DataFolder(home, (text) => warnings.push(text));
  const context = playContextOf(contextIn(home, changes), folder, flags);
  return Object.assign(context.player, context, { warnings }, changes);
}

/** A session that has made the moves of a match: by default, the short win. */
export function played(player, { game = balloons, options, seed, moves } = WIN, daily = undefined) {
  const session = beginMatch(player, new Match(game, options, seed), { daily });
  for (const move of moves) session.table.play('a', move);
  return session;
}

let count = 0;

/** A line of the history. */
export const historyLine = (fields = {}) => ({
  ...{ version: 2, revision: 1, game: 'balloons', seed: 's', id: `id${count}`, key: `k${count++}` },
  ...{ options: { rows: 4, cols: 4 }, moves: '1 2 3', date: '2026-01-01T00:00:00.000Z' },
  ...{ name: 'Ada', status: 'over', score: 10, biggestPop: 3, par: null, levels: {} },
  ...{ usedUndo: false, usedTip: false, ranked: true },
  ...fields,
});
