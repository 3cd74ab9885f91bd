import { colorName, EMPTY } from '../../engine/board/board';
import type { Judge } from '../../engine/review/judge';
import { sentences } from '../../engine/text/sentences';
import { listOf, plural } from '../../engine/text/words';
import { tryFlight } from '../shared/sky/flight';
import { DANGER_ROWS, type DuelPreview, previewMove } from './preview';
import { launchOfSeat } from './rules';
import type { DuelMove, DuelState } from './state';

/** A release that loses the round counts as so many rows let in. */
const LOST_ROWS = 3;

/** What a release does, and the best that the balloon behind it can then do. */
interface Outlook {
  readonly now: DuelPreview;
  readonly next: DuelPreview;
  /** The balloons that it leaves in the rows that put a column in danger. */
  readonly low: number;
}

/**
 * Judges the releases of `a`, in balloons sent, cancelled or let in. One left near the bottom
 * counts as a row. A loss must show within the two balloons in view, and the search must agree, so
 * that saving an attack for later costs nothing.
 */
export const judge: Judge<DuelState, DuelMove> = {
  unit: 'balloons',
  thresholds: ({ options: { cols } }) => ({ mistake: cols / 2, blunder: 1.5 * cols }),
  leavesOut: (_, { side }) => (side === 'a' ? undefined : "It was the other player's move."),
  label: (_, { col }) => `column ${col + 1}`,
  fields: ({ skies: { a } }) => [
    { label: 'Next', value: a.queue },
    { label: 'Incoming', value: a.incoming },
  ],
  chance: ({ state, best }) => previewMove(state, best.move).popping ?? [],

  loss({ state, played, best, playedValue, bestValue }) {
    const [own, better] = [played, best.move].map((move) => outlookOf(state, move));
    if (better.now.isFatal) return 0;
    if (own.now.isFatal) return LOST_ROWS * state.options.cols;
    const danger = Math.max(0, own.low - better.low) * state.options.cols;
    const gained = gainOf(better.now) + gainOf(better.next) - gainOf(own.now) - gainOf(own.next);
    return Math.min(gained + danger, Math.round(bestValue - playedValue));
  },

  explain({ state, played, best }) {
    const [own, better] = [played, best.move].map((move) => outlookOf(state, move));
    const column = `Column ${best.move.col + 1}`;
    if (own.now.isFatal) {
      return `Yours came to rest in the bottom row, and lost. ${column} had room.`;
    }
    const next = colorName(state.skies.a.queue[1]);
    const why = sentences(
      describe(better.now) !== describe(own.now) &&
        `${column} ${describe(better.now)}; yours ${describe(own.now)}.`,
      gainOf(better.next) !== gainOf(own.next) &&
        `After ${column.toLowerCase()}, the next ${next} at best ${describe(better.next)}; after yours, it ${describe(own.next)}.`,
      own.low > better.low &&
        `Yours leaves ${plural(own.low, 'balloon')} near the bottom row; ${column.toLowerCase()} leaves ${better.low || 'none'}.`,
    );
    return { why, habit: habitOf(own, better), lit: better.now.popping };
  },
};

/** It leaves out what arrives in between, whose colours and columns the player cannot know. */
function outlookOf(state: DuelState, move: DuelMove): Outlook {
  const now = previewMove(state, move);
  const { a } = state.skies;
  const { board } = tryFlight(launchOfSeat(state, 'a'), move.col);
  const incoming = a.incoming - now.canceled - now.arriving;
  const after = {
    ...state,
    skies: { ...state.skies, a: { ...a, board, incoming, queue: a.queue.slice(1) } },
  };
  const worth = (one: DuelPreview): number => (one.isFatal ? -Infinity : gainOf(one));
  const replies = now.isFatal
    ? [now]
    : state.comingRow.map((_, col) => previewMove(after, { side: 'a', col }));
  const low = board
    .slice(-1 - DANGER_ROWS)
    .flat()
    .filter((piece) => piece !== EMPTY).length;
  return { now, low, next: replies.reduce((most, one) => (worth(one) > worth(most) ? one : most)) };
}

function habitOf(own: Outlook, better: Outlook): string {
  if (own.low > better.low) return 'filling a column';
  if (own.now.arriving > better.now.arriving) return 'letting balloons in';
  return gainOf(better.now) > gainOf(own.now)
    ? 'passing up an attack'
    : 'overlooking the next balloon';
}

function gainOf({ sent, canceled, arriving }: DuelPreview): number {
  return sent + canceled - arriving;
}

function describe({ sent, canceled, arriving }: DuelPreview): string {
  const effects = [
    canceled > 0 && `cancels ${canceled}`,
    sent > 0 && `sends ${sent}`,
    arriving > 0 && `lets ${arriving} in`,
  ].filter((effect) => effect !== false);
  return effects.length > 0 ? listOf(effects, 'and') : 'sends nothing';
}
