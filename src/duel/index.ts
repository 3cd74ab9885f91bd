import { Refusal } from '../engine/errors';
import type { ExtraReportFields, Game } from '../engine/match/game';
import type { Match } from '../engine/match/match';
import { COLUMN, type Notation } from '../engine/text/notation';
import { quote } from '../engine/text/words';
import { type DuelEvent, eventsInSky } from './events';
import { tipFor } from './rivals/choose';
import { deal, playMove } from './rules';
import { DUEL } from './setup';
import { BOTH_SIDES, type DuelMove, type DuelState, forBothSides, type Side } from './state';
import { view } from './view';

/** A duel being played. */
export type DuelMatch = Match<DuelState, DuelMove>;

/** What a duel adds to `--json`. */
export interface DuelFacts extends ExtraReportFields {
  winner: Side | 'draw' | null;
  wave: number;
  waveIn: number;
  comingRow: number[];
  skies: Record<Side, { board: number[][]; queue: number[]; incoming: number; score: number }>;
}

const notation: Notation<DuelMove> = {
  help: 'a player and a column, such as a3 or b5',
  separator: COLUMN.separator,
  format: ({ side, col }) => side + COLUMN.format(col),
  parse(text) {
    const side = BOTH_SIDES.find((one) => one === text.charAt(0).toLowerCase());
    const col = COLUMN.parse(text.slice(1));
    if (side && !(col instanceof Refusal)) return { side, col };
    return new Refusal(`${quote(text)} is not a move: give ${notation.help}.`);
  },
};

/** The duel. A turn's events are those of `a`'s sky; `eventsOfMove` gives those of both. */
export const duel: Game<DuelState, DuelMove> = {
  ...DUEL,
  revision: 1,
  notation,
  view,
  deal,
  turn(state, move, log) {
    const events: DuelEvent[] | undefined = log && [];
    const after = playMove(state, move, events);
    log?.push(...eventsInSky(events ?? [], 'a'));
    return after;
  },
  moves: ({ options, toMove, comingRow }) =>
    (options.turns ? [toMove] : BOTH_SIDES).flatMap((side) =>
      comingRow.map((_, col) => ({ side, col })),
    ),
  facts: ({ winner, wave, waveIn, comingRow, skies }): DuelFacts => ({
    winner: winner ?? null,
    wave,
    waveIn,
    comingRow: [...comingRow],
    skies: forBothSides((side) => {
      const { board, queue, incoming, score } = skies[side];
      return { board: board.map((row) => [...row]), queue: [...queue], incoming, score };
    }),
  }),
  tip: (state) => tipFor(state, state.toMove),
};

/** A match that is known to be a duel. */
export function asDuel(match: Match): DuelMatch {
  if (!isDuel(match)) throw new Error(`A game of ${match.game.title} is not a duel.`);
  return match;
}

/** Whether a match is a duel. */
function isDuel(match: Match): match is DuelMatch {
  return match.game.id === duel.id;
}
