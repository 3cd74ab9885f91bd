import { forBothSeats, otherSeat, type Seat, YOU } from '../../engine/match/versus';
import { formatDuration, formatNumber } from '../../engine/text/words';
import { headlineOf } from '../../play/results/results';
import { describeMatchWin, describeResult } from '../../play/table/result-words';
import type { Table } from '../../play/table/table';
import type { StarKind } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import { inset } from '../paint/geometry';
import { drawGlass } from '../paint/panes';
import { type Button, buttonRows, drawButtons } from '../widgets/buttons';
import type { NameInput } from '../widgets/name-input';
import { type Block, drawStack, gap, type Note, noteBlock } from '../widgets/stack';
import type { PanelLayout } from './layout';
import { scoreBlock } from './panel';

/** How a game or a level has ended, and what can be done about it. */
export interface ResultCard {
  readonly headline: Note;
  /** Says that the result was reached with help. It is never left out. */
  readonly help?: string;
  readonly score: number;
  /** The time taken. */
  readonly seconds?: number;
  readonly stars?: readonly StarKind[];
  /** The first ones matter most. */
  readonly notes: readonly Note[];
  readonly nameInput?: NameInput;
  readonly buttons: readonly Button[];
}

/** Draws the card in the panel's place, where it hides no piece. */
export function drawCard(
  canvas: Canvas,
  { panel: rect, isBeside }: PanelLayout,
  card: ResultCard,
): void {
  const area = inset(rect, 1, rect.height > 25 ? 1 : 0);
  const { nameInput, stars = [], help = '', score, seconds } = card;
  const time = seconds === undefined ? '' : ` in ${formatDuration(seconds)}`;
  const line = (note: Note, extra = {}): Block =>
    noteBlock(canvas, area, note, { isCentered: true, ...extra });
  const starsLine = stars.map((kind) => (kind === 'hollow' ? '☆' : '★')).join(' ');
  const blocks = [
    gap(7),
    line(card.headline, { bold: true }),
    line({ text: starsLine, tone: stars.includes('silver') ? 'dim' : 'accent' }, { bold: true }),
    line({ text: help }),
    gap(6),
    ...(isBeside
      ? [
          scoreBlock(canvas, area, score, true),
          line({ text: `${score === 1 ? 'point' : 'points'}${time}`, tone: 'dim' }),
        ]
      : [line({ text: `Score ${formatNumber(score)}${time}` })]),
    gap(4),
    ...card.notes.map((note, index) => line(note, { dropOrder: 1 + index / 20 })),
    gap(5),
    ...(nameInput ? [{ height: 2, draw: (y: number) => nameInput.draw(canvas, area, y) }] : []),
  ];
  drawGlass(canvas, rect);
  drawStack(
    canvas,
    { ...area, height: area.height - buttonRows(card.buttons, rect.width).length },
    blocks,
  );
  drawButtons(canvas, inset(area, -1, 0), card.buttons);
}

/**
 * The card that any match has when it has ended, whoever played it. In a game for two, it speaks to
 * the person who played the seat `own`.
 */
export function basicCard(
  table: Table,
  buttons: readonly Button[],
  own?: Seat,
  result = table.result,
): ResultCard {
  const { state } = table.match;
  const names = forBothSeats((seat) => (seat === own ? YOU : table.names[seat]));
  const winner = result?.winner;
  const ending = describeResult(table.match, result, names);
  const headlineOfAll = result ? describeMatchWin(table, names) : headlineOf(table.match);
  const [text, ...notes] = result
    ? [headlineOfAll || ending[0], ...ending.slice(1)]
    : [headlineOfAll, ...ending];
  const isWon = winner ? winner !== 'draw' : state.status.endsWith('won');
  const isBeaten = winner && winner !== 'draw' && names[otherSeat(winner)] === YOU;
  const headline: Note = { text, tone: isBeaten ? 'bad' : isWon ? 'good' : 'accent' };
  return { headline, score: state.score, notes: notes.map((text) => ({ text })), buttons };
}
