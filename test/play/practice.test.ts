import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games';
import { beginMatch, practiceFrom } from '../../src/play/session/new-game';
import { listSaves } from '../../src/store/saves';
import { playerIn } from '../support/players';

test('practice is saved from its first own move, and pushes out no real game', async () => {
  const player = playerIn();
  const { match } = beginMatch(player, new Match(balloons, {}, 'a').playAll(['1', '2']));
  const kinds = () => listSaves(player.folder).map(({ save }) => save.practice ?? false);

  await practiceFrom(player, match, 1);
  expect(kinds()).toEqual([false]);
  for (let count = 0; count < 12; count++) {
    (await practiceFrom(player, match, 1)).table.play('a', '3');
  }
  expect(kinds().sort()).toEqual([false, ...Array(12).fill(true)]);
});
