import { Refusal } from '../../engine/errors';
import type { ExtraReportFields, Game } from '../../engine/match/game';
import { BOTH_SEATS, forBothSeats, type Seat } from '../../engine/match/versus';
import { COLUMN, type Notation } from '../../engine/text/notation';
import { quote } from '../../engine/text/words';
import { type DuelEvent, eventsInSky } from './events';
import { judge } from './judge';
import { rate } from './rate';
import { tipFor } from './rivals/choose';
import { deal, playMove } from './rules';
import { DUEL } from './setup';
import type { DuelMove, DuelState } from './state';
import { versus } from './versus';
import { view } from './view';
import { describeFigures } from './words';

/** What a duel adds to `--json`. */
export interface DuelFacts extends ExtraReportFields {
  winner: Seat | 'draw' | null;
  wave: number;
  waveIn: number;
  comingRow: number[];
  skies: Record<Seat, { board: number[][]; queue: number[]; incoming: number; score: number }>;
}

const notation: Notation<DuelMove> = {
  help: 'a player and a column, such as a3 or b5',
  separator: COLUMN.separator,
  format: ({ side, col }) => side + COLUMN.format(col),
  parse(text) {
    const side = BOTH_SEATS.find((one) => one === text.charAt(0).toLowerCase());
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
  versus,
  judge,
  rate,
  deal,
  turn(state, move, log) {
    const events: DuelEvent[] | undefined = log && [];
    const after = playMove(state, move, events);
    log?.push(...eventsInSky(events ?? [], 'a'));
    return after;
  },
  moves: ({ options, toMove, comingRow }) =>
    (options.turns ? [toMove] : BOTH_SEATS).flatMap((side) =>
      comingRow.map((_, col) => ({ side, col })),
    ),
  facts: ({ winner, wave, waveIn, comingRow, skies }): DuelFacts => ({
    winner: winner ?? null,
    wave,
    waveIn,
    comingRow: [...comingRow],
    skies: forBothSeats((side) => {
      const { board, queue, incoming, score } = skies[side];
      return { board: board.map((row) => [...row]), queue: [...queue], incoming, score };
    }),
  }),
  results: () => ({
    share: ({ heading, result, state, command }) => [
      heading,
      ...result,
      describeFigures(state as DuelState),
      command,
    ],
  }),
  hint: (state) => tipFor(state, state.toMove),
};
