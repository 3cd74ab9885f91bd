import { balloons } from '../../src/games';
import { codeOf } from '../../src/games/balloons/puzzle/code';
import { NextPuzzles } from '../../src/play/puzzles/dealing';
import { EditorScreen } from '../../src/tui/screens/editor/editor';
import { boardOf } from '../support/positions';
import { Rig } from '../support/rig';

const runJob = jest.fn();
const jobs = { run: runJob };

const PAIR = { board: boardOf('11./.../.../...'), next: [1] };
const fail = () => Promise.reject(new Error('no thread'));

beforeEach(() => runJob.mockReset().mockImplementation(fail));

/** An editor of a small puzzle, and the way to wait until it asks for a frame. */
function editor() {
  const rig = new Rig(balloons, {}, { jobs });
  rig.screen = new EditorScreen(rig, { code: codeOf(PAIR) });
  const redrawn = async () => {
    await new Promise((resolve) => (rig.redraw = resolve));
    rig.wait(0);
  };
  rig.wait(0);
  return { rig, redrawn };
}

test('a verdict that fails is a message, and the next change is judged', async () => {
  const { rig, redrawn } = editor();
  await redrawn();
  expect(rig.text()).toContain('It could not be judged');
  runJob.mockResolvedValue({ kind: 'unsolvable' });
  rig.screen.handleMouseClick(rig.screen.view.viewport.rectOf({ row: 0, col: 2 }));
  rig.wait(0);
  await redrawn();
  expect(rig.text()).toContain('No solution');
});

test('a search for a queue that fails says so, and leaves the queue alone', async () => {
  const { rig, redrawn } = editor();
  await redrawn();
  rig.keys('f');
  await redrawn();
  expect(rig.text()).toContain('The search for a queue could not be run.');
  expect(rig.screen.document.code).toBe(codeOf(PAIR));
});

test('a puzzle that could not be dealt ahead is dealt when it is asked for', async () => {
  const next = new NextPuzzles(jobs);
  next.dealAhead(1);
  await new Promise(setImmediate);
  runJob.mockResolvedValue(PAIR);
  expect((await next.take(1)).state.board).toEqual(PAIR.board);
  expect(runJob.mock.calls[1][1]).toEqual(runJob.mock.calls[0][1]);
});
