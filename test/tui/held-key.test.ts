import { balloons } from '../../src/games';
import { Rig } from '../support/rig';

test.each([
  ['held, with a pause before it repeats', [400, ...Array(20).fill(33)], 2],
  ['held on a slow line, which bunches its repeats', [400, 33, 0, 0, 90, 0, 0], 2],
  ['pressed as fast as a finger can', [130, 130, 130], 4],
  ['typed ahead', [0, 0, 0], 4],
  ['held, let go, and pressed again', [400, 33, 33, 300], 3],
])('Enter that is %s', (_, gaps, releases) => {
  const rig = new Rig(balloons, { rows: 30 }, { speed: 'instant' });
  rig.keys('enter');
  for (const gap of gaps) {
    rig.wait(gap);
    rig.keys('enter');
  }
  expect(rig.match.moves).toHaveLength(releases);
});

test('a held arrow goes on aiming', () => {
  const rig = new Rig(balloons, {}, { speed: 'instant' });
  for (let count = 0; count < 9; count++) {
    rig.wait(33);
    rig.keys('right');
  }
  rig.keys('enter');
  expect(rig.match.moves).toEqual(['10']);
});
