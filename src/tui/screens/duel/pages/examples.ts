import { Match } from '../../../../engine/match/match';
import { boardFromSketch, type RulePage } from '../../../../engine/view/teaching';
import { duel } from '../../../../games/duel';
import { previewMove } from '../../../../games/duel/preview';
import type { DuelState } from '../../../../games/duel/state';

/** A small duel in which `a` has this sky, and holds a red balloon. */
function position(sketch: string, incoming = 0): DuelState {
  const { state } = new Match(duel, { cols: 4 }, 'help');
  const board = boardFromSketch(sketch);
  const a = { ...state.skies.a, board, incoming, queue: [1, 2] };
  const options = { ...state.options, rows: board.length };
  return { ...state, options, board, skies: { ...state.skies, a } };
}

/** The rules that a duel adds to the plain game, as three small skies. */
export function duelExamples(): RulePage {
  const big = position('1112/1.13/..../..../....');
  const chain = position('2122/.1.3/.2../..../....');
  const sent = (state: DuelState, col: number): number =>
    previewMove(state, { side: 'a', col }).sent;
  return {
    name: 'attacks',
    examples: [
      {
        title: 'Send',
        text: `A big pop sends balloons across: ${sent(big, 1)} for this one.`,
        state: big,
        move: 'a2',
      },
      {
        title: 'Chain',
        text: `A chain sends more, even if it is small: ${sent(chain, 0)} for this one.`,
        state: chain,
        move: 'a1',
      },
      {
        title: 'Defend',
        text: 'Those sent to you rise when you pop nothing. Pops cancel them.',
        state: position('2343/3..2/..../..../....', 3),
        move: 'a2',
      },
    ],
    note: 'Waves push both skies down. You lose if a balloon rests in your bottom row.',
  };
}
