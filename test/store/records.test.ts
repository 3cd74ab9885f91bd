import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../../src/engine/dice';
import { Tally } from '../../src/engine/match/records';
import { DUEL } from '../../src/games/duel/setup';
import { matchesIn } from '../../src/store/entries';
import { typed, WIN } from '../support/games';
import { historyLine, played, playerIn } from '../support/players';
import { tempFolder } from '../support/process';

const PERSON = { kind: 'person', name: 'Ada' };
const OTHERS = [PERSON, { kind: 'remote', name: 'Bo' }, { kind: 'rival', name: 'Gust', level: 3 }];

function someDuel(dice) {
  const winner = dice.pick(['a', 'b', 'draw', undefined]);
  const seats = { a: PERSON, b: dice.pick(OTHERS) };
  return historyLine({
    ...{ game: 'duel', options: {}, ranked: dice.below(5) > 0, usedTip: dice.below(4) === 0 },
    status: winner === 'a' ? 'won' : winner ? 'over' : 'playing',
    duel: { seats, earlier: { a: 0, b: 0, draw: 0 }, winner, longestChain: dice.below(999) },
  });
}

test("a game's records from the cache are those of the whole history", () => {
  const [home, dice] = [tempFolder(), Dice.fromSeed('records')];
  const lines = Array.from({ length: 400 }, () => someDuel(dice));
  appendFileSync(join(home, 'history.jsonl'), typed(lines.map((line) => JSON.stringify(line))));
  const { history } = playerIn(home);
  const expectWhole = () => {
    const [matches, whole] = [matchesIn(history.all()), new Tally()];
    for (const match of matches) DUEL.records.count(match, whole);
    const { tally, latest } = playerIn(home).history.recordsOf(DUEL);
    expect(tally.toJSON()).toEqual(whole.toJSON());
    expect(tally.get('rival 3 won')).toBeGreaterThan(0);
    expect(latest.map(({ id }) => id)).toEqual(
      matches
        .slice(-100)
        .reverse()
        .map(({ id }) => id),
    );
    expect(history.cachedLines().length).toBeLessThan(150);
  };
  for (let count = 0; count < 70; count++) history.append(someDuel(dice));
  expectWhole();
  // A duel that the cache has dropped goes on, and is won.
  const lost = lines.find(({ status }) => status === 'over');
  history.append({ ...lost, status: 'won', key: 'again', after: lost.key });
  expectWhole();
});

test("a game's facts about its final state are stored, and reach its records", () => {
  const outcome = ({ score }) => ({ double: 2 * score, charms: ['red kite'] });
  const game = { ...WIN.game, outcome };
  const player = playerIn();
  played(player, { game, options: WIN.options, seed: WIN.seed, moves: WIN.moves });
  const count = (match, tally) => tally.raise(match.outcome.charms[0], match.outcome.double);
  const { tally } = playerIn(player.folder.path).history.recordsOf({
    ...game,
    records: { revision: 1, count },
  });
  expect(tally.toJSON()).toEqual({ 'red kite': 2 * WIN.state.score });
});
