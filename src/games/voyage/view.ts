import type { Cell } from '../../engine/board/board';
import { pickColumn } from '../../engine/picking/column';
import type { MovePicker } from '../../engine/picking/picking';
import { sentences } from '../../engine/text/sentences';
import { formatNumber } from '../../engine/text/words';
import type { Field, Preview, View } from '../../engine/view/view';
import { previewFlight } from '../shared/sky/preview';
import { HOW_TO_AIM, SKY_ART } from '../shared/sky/words';
import { refuseRelease, resultOfRelease } from './release';
import { altitudeOf, bagOf } from './starts';
import type { ReleaseMove, VoyageMove, VoyageState } from './state';
import { ROWS, SKIES } from './terms';
import {
  describeEnding,
  describeHand,
  describeHaul,
  describeMove,
  describeShop,
  describeSky,
  describeSum,
  RULES,
} from './words';

/** The hand lies under the sky, so an aim holds the chosen slot as a picked cell of that row. */
export function handCell(slot: number): Cell {
  return { row: ROWS, col: slot };
}

/** Up and down choose the balloon, and all else aims as in any sky. */
const picking: MovePicker<VoyageState, VoyageMove> = {
  ...pickColumn,
  aimAt: (state, move) =>
    move.kind === 'release'
      ? { ...pickColumn.aimAt(state, move.col), picked: handCell(move.slot) }
      : pickColumn.start(state),
  answer(state, aim, gesture) {
    const { move: col, ...result } = pickColumn.answer(state, aim, gesture);
    const { length } = state.hand;
    const slot =
      ((aim.picked?.col ?? 0) + (gesture.kind === 'step' ? gesture.by.row : 0) + length) % length;
    const aimed = { ...result, aim: { ...result.aim, picked: handCell(slot) } };
    return col === undefined ? aimed : { ...aimed, move: { kind: 'release', slot, col } };
  },
};

/** What a release would pop and score. It tells nothing of the rows and the balloon to come. */
export function previewRelease(state: VoyageState, move: ReleaseMove): Preview {
  const refusal = refuseRelease(state, move);
  if (refusal) return { text: refusal.reason };
  const { launch, flight, sum } = resultOfRelease(state, move);
  const cursor = { row: ROWS - 1, col: move.col };
  return {
    ...previewFlight(launch, cursor),
    held: { ...cursor, piece: state.hand[move.slot] },
    points: sum.total,
    text: sentences(
      `Stops in row ${flight.stop.row + 1} and pops ${describeHaul(state, move)}.`,
      describeSum(sum),
    ),
  };
}

function fields(state: VoyageState): Field[] {
  const { sky, skyScore, target, coins } = state;
  if (state.phase === 'shop') return [{ label: 'Coins', value: coins }];
  return [
    { label: 'Sky', value: `${sky} of ${SKIES}` },
    {
      label: 'Target',
      value: `${formatNumber(skyScore)} of ${formatNumber(target)}`,
      meter: { value: skyScore, of: target },
    },
    { label: 'Releases left', value: state.releasesLeft },
    { label: 'Hand', value: describeHand(state) },
    { label: 'Coins', value: coins, isMinor: true },
  ];
}

/** How the voyage looks and reads. */
export const view: View<VoyageState, VoyageMove> = {
  art: SKY_ART,
  layout: 'voyage',
  picking,
  rules: RULES,
  guide: { start: HOW_TO_AIM, moved: 'Chains and regions of 5 or more raise the mult.' },
  subtitle: (options) => `${bagOf(options).name} bag, ${altitudeOf(options).name}`,
  fields,
  decor: ({ comingRow }) => (comingRow ? { waiting: { edge: 'top', pieces: comingRow } } : {}),
  tellDecor: (state) =>
    state.phase === 'shop'
      ? { status: describeShop(state).join('\n') }
      : { board: describeSky(state).join('\n') },
  preview: (state, { col }, picked) =>
    previewRelease(state, { kind: 'release', slot: picked?.col ?? 0, col }),
  tell: describeMove,
  ending: describeEnding,
};
