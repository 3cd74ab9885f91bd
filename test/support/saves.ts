import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games';
import { historyLine } from './players';
import { tempFolder } from './process';

/** A data folder with so many saves of one move. Their ids run from `game0`, the oldest. */
export function folderWithSaves(count: number): string {
  const home = tempFolder();
  const { options, seed, state } = new Match(balloons, {}, 'a').playAll(['1']);
  const game = { options, seed, moves: '1', status: 'playing', score: state.score };
  mkdirSync(join(home, 'saves'), { recursive: true });
  for (let index = 0; index < count; index++) {
    const [id, date] = [`game${index}`, new Date(index * 86_400_000).toISOString()];
    const save = historyLine({ ...game, id, date, key: undefined, redo: '', shared: 0, owed: [] });
    writeFileSync(join(home, `saves/balloons-${id}.json`), JSON.stringify(save));
  }
  return home;
}
