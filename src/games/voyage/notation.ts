import { Refusal } from '../../engine/errors';
import { COLUMN, type Notation } from '../../engine/text/notation';
import { quote } from '../../engine/text/words';
import type { VoyageMove } from './state';

/** The slots of the hand. Only a charm fills the fourth. */
export const SLOT_LETTERS: readonly string[] = ['a', 'b', 'c', 'd'];

/** `b3`, a bare `3` for `a3`, `buy1`, `sell1`, `reroll` and `next`. */
export const notation: Notation<VoyageMove> = {
  help: 'a balloon and a column, such as b3, or in a shop buy1, sell1, reroll or next',
  separator: COLUMN.separator,
  format(move) {
    if (move.kind === 'release') return SLOT_LETTERS[move.slot] + COLUMN.format(move.col);
    return 'index' in move ? `${move.kind}${move.index + 1}` : move.kind;
  },
  parse(text) {
    const typed = text.toLowerCase();
    if (typed === 'reroll' || typed === 'next') return { kind: typed };
    const found = /^(buy|sell|[a-d]?)(\d{1,6})$/.exec(typed);
    if (!found) return new Refusal(`${quote(text)} is not a move: give ${notation.help}.`);
    const [word, index] = [found[1], Number(found[2]) - 1];
    if (word === 'buy' || word === 'sell') return { kind: word, index };
    return { kind: 'release', slot: SLOT_LETTERS.indexOf(word || 'a'), col: index };
  },
};
