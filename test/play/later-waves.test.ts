import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { colorsOnBoard } from '../../src/engine/board/board';
import { Match } from '../../src/engine/match/match';
import { tableKey, tableLabel } from '../../src/engine/options/score-tables';
import { balloons } from '../../src/games';
import { offersOf } from '../../src/play/results/locks';
import { beginMatch } from '../../src/play/session/new-game';
import { typed } from '../support/games';
import { historyLine, playerIn } from '../support/players';
import { run, tempFolder } from '../support/process';
import { Rig } from '../support/rig';
import { Pty } from '../support/terminal';

const STORM = { mode: 'storm' };
const stormAt = (wave) => new Match(balloons, { ...STORM, wave }, 'a');
const offered = (player) => offersOf(player, balloons, STORM).wave;

function homeWith(fields) {
  const home = tempFolder();
  writeFileSync(
    join(home, 'history.jsonl'),
    `${JSON.stringify(historyLine({ options: STORM, ...fields }))}\n`,
  );
  return home;
}

test.each([
  [5, 5, 4],
  [12, 8, 4],
  [25, 9, 2],
])(
  'wave %d starts with %d colours and %d misses, in a table of its own',
  (wave, colors, waveIn) => {
    const { state, options } = stormAt(wave);
    expect(state).toMatchObject({ wave, waveIn, score: 0 });
    expect(colorsOnBoard(state.board).at(-1)).toBe(colors);
    expect(tableKey(balloons.setup, options)).not.toBe(tableKey(balloons.setup, STORM));
    expect(tableLabel(balloons.setup, options)).toContain(`from wave ${wave}`);
    expect(balloons.view.ending({ ...state, wave: wave + 2 })).toContain(
      `You weathered 2 waves after wave ${wave}.`,
    );
  },
);

test('wave 0 is the storm without the flag', () => {
  expect(stormAt(0).state).toEqual(new Match(balloons, STORM, 'a').state);
});

test.each([
  [{ outcome: { wave: 4 } }, [0]],
  [{ outcome: { wave: 17 } }, [0, 5, 10, 15]],
  [{ outcome: { wave: 17 }, ranked: false }, [0]],
  [{ outcome: { wave: 30 }, options: { ...STORM, wave: 30 } }, [0]],
  [{ outcome: { wave: 'many' } }, [0]],
  [{}, [0]],
])('a storm with %j offers the waves %j', (fields, waves) => {
  expect(offered(playerIn(homeWith(fields)))).toEqual(waves);
});

test('a storm that is played out offers the waves that it reached', () => {
  const player = playerIn();
  const { table, match } = beginMatch(player, stormAt(9));
  while (match.state.status === 'playing') table.play('a', `${balloons.moves(match.state)[0] + 1}`);
  expect(offered(player)).toEqual([0, 5, 10]);
});

test('the menu offers them to keys, to the mouse and in plain play', async () => {
  const home = homeWith({ outcome: { wave: 17 } });
  expect(run('menu', { home, input: typed('storm 10') }).stdout).toMatch(
    /Start at wave 5, 10 or 15[^]*Wave: 10\./,
  );
  const pty = new Pty('menu --speed instant', { home });
  await pty.waitFor('from the start');
  await pty.click('←');
  await pty.waitFor('from wave 15');
  pty.send('right', 'right');
  await pty.waitFor('from wave 5');
  pty.send('enter');
  await pty.waitFor(/Wave .*\n.* 5 /);
  expect(await pty.quit()).toBe(0);
});

test.each([
  [60, 20],
  [80, 24],
  [100, 30],
  [120, 40],
  [40, 16],
])('in a window of %d by %d, a rule parts the coming row from the sky', (width, height) => {
  const rig = new Rig(balloons, STORM, { width, height });
  const { rect } = rig.viewport;
  expect(rig.text({ ...rect, y: rect.y - 1, height: 1 })).toMatch(/─|^(\[.\])+$/);
});
