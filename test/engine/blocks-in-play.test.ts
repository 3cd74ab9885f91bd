import { Session } from 'node:inspector/promises';
import { balloons } from '../../src/games';
import { matchOn } from '../support/positions';

const BLOCKS = [
  'canMoveUp',
  'moveUp',
  'hasMatchingNeighbor',
  'spreadMarked',
  'removeMarked',
  'flipNegativeBack',
  'calcPoints',
  'isColorOnBoard',
];

// A spy would miss the calls within a file, so V8 counts them.
const profiler = new Session();

beforeAll(async () => {
  profiler.connect();
  await profiler.post('Profiler.enable');
  await profiler.post('Profiler.startPreciseCoverage', { callCount: true });
});

afterAll(() => profiler.disconnect());

/** How often each building block has run since this was last asked. */
async function takeCalls() {
  const { result } = await profiler.post('Profiler.takePreciseCoverage');
  const ran = result.flatMap(({ functions }) => functions);
  return Object.fromEntries(
    ran
      .filter(({ functionName, ranges }) => BLOCKS.includes(functionName) && ranges[0].count > 0)
      .map(({ functionName, ranges }) => [functionName, ranges[0].count]),
  );
}

test.each([
  ['stays alone', '2211', {}],
  ['joins one other', '1222', { spreadMarked: 2, flipNegativeBack: 1 }],
  ['pops a region of four', '1112', { spreadMarked: 4, removeMarked: 1, calcPoints: 1 }],
])('the turn of a balloon that %s is made of the building blocks', async (_, top, calls) => {
  const match = matchOn(balloons, `${top}/..../..../....`, { next: [1] });
  await takeCalls();
  match.play('1');
  expect(await takeCalls()).toEqual({
    canMoveUp: expect.any(Number),
    moveUp: 2,
    hasMatchingNeighbor: 1,
    isColorOnBoard: expect.any(Number),
    ...calls,
  });
});
