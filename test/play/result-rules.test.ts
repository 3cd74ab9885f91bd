import { balloons } from '../../src/games';
import { afterDailyLine } from '../../src/play/results/next-daily';
import { totalLine } from '../../src/play/results/results';
import { shareText } from '../../src/play/results/share';
import { freshMeta } from '../../src/play/session/meta';
import { matchOn } from '../support/positions';

test('a game brings its own headline, daily and share text', () => {
  const game: typeof balloons = {
    ...balloons,
    results: () => ({
      showsSeed: false,
      headline: ({ status }) => `Trip ${status}.`,
      daily: { noun: 'trip', countsTries: false },
      share: ({ daily, state }) => [daily.title, `Score ${state.score}`],
    }),
  };
  const match = matchOn(game, '11../..../..../....').playAll(['3']);
  const played = { match, meta: { ...freshMeta(match), daily: '2020-01-01' } };
  expect(totalLine(match)).toBe('Trip won. Total: 30 points.');
  expect(afterDailyLine(played)).toBe('A newer daily trip has come.');
  expect(shareText(played)).toBe('Balloon Bash daily trip 2020-01-01 · a terminal game\nScore 30');
});
