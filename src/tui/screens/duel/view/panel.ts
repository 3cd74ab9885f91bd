import { BOTH_SEATS, type Names, type Seat } from '../../../../engine/match/versus';
import { plural } from '../../../../engine/text/words';
import { releasesAfterWave } from '../../../../games/duel/rules';
import type { DuelState } from '../../../../games/duel/state';
import { view } from '../../../../games/duel/view';
import { cutTo, widthOf, wrap } from '../../../../layout/columns';
import type { RoundWins } from '../../../../play/table/players';
import { drawPiece, rampFor } from '../../../art/pieces';
import { faceBlock } from '../../../art/rivals/face';
import { bigWidth, drawBigText } from '../../../paint/big-text';
import type { Canvas, Style } from '../../../paint/canvas';
import { sampleRamp } from '../../../paint/color';
import { cellOfHeight, centered, inset, type Rect } from '../../../paint/geometry';
import type { ResultCard } from '../../../panel/result-card';
import { drawBar } from '../../../widgets/bar';
import { type Button, buttonRows, drawButtons } from '../../../widgets/buttons';
import { type Block, drawStack, gap, heightOf, type Note, noteBlock } from '../../../widgets/stack';
import type { Reactions } from './reactions';
import type { Aiming, SkyView } from './sky-view';

/** A wave is announced in red from this many releases before it. */
const WAVE_IS_NEAR = 3;
const MESSAGE_LINES = 2;

/** What stands between the skies. */
export interface DuelPanel {
  readonly state: DuelState;
  readonly names: Names;
  readonly aiming: Readonly<Record<Seat, Aiming>>;
  /** The rounds won. A replay has none. */
  readonly roundWins?: RoundWins;
  /** Set while no balloon may be seen, so that a pause gives no time to think. */
  readonly isHidden?: boolean;
  readonly message: readonly Note[];
  readonly buttons: readonly Button[];
  /** Takes the place of the wave, the message and the next balloons. The first notes matter most. */
  readonly result?: ResultCard;
}

/** What the panel needs of the view around it. */
interface Surroundings {
  readonly skies: Readonly<Record<Seat, SkyView>>;
  readonly reactions: Reactions | undefined;
}

/** Draws the panel: the wave at the top where it enters, the next balloons beside the bottom rows. */
export function drawPanel(
  canvas: Canvas,
  rect: Rect,
  around: Surroundings,
  panel: DuelPanel,
): void {
  const { result, buttons, state } = panel;
  const inside = inset(rect, 1, rect.height > 26 ? 1 : 0);
  const keys = { ...inside, x: rect.x, width: rect.width };
  const area = { ...inside, height: inside.height - buttonRows(buttons, keys.width).length };
  const line = (note: Note, extra = {}): Block =>
    noteBlock(canvas, area, note, { isCentered: true, ...extra });
  const atLeast = (height: number, block: Block): Block => ({
    ...block,
    height: Math.max(height, block.height),
  });
  const reaction = around.reactions?.reactionTo(state, result !== undefined);
  const face =
    around.reactions && reaction
      ? [
          faceBlock(
            canvas,
            area,
            { rival: around.reactions.rival, mood: reaction.mood, glance: glanceOf(panel) },
            3,
          ),
          atLeast(result ? 1 : 2, line({ text: reaction.words, tone: 'accent' }, { dropOrder: 4 })),
        ]
      : [];
  const isRoomy = face.length === 0 || area.height > 27;
  const players = [
    ...face,
    ...(isRoomy ? [gap()] : []),
    ...scoreBlocks(canvas, area, panel, isRoomy),
  ];
  const message = panel.message.map((note) => line(note));
  const showsRow = around.skies.a.board.viewport.rect.y < 1;
  const unlessHidden = (block: Block): Block =>
    panel.isHidden ? { ...block, draw: () => undefined } : block;
  const [top, bottom] = result
    ? [
        [gap(), headlineBlock(canvas, area, result.headline)],
        [
          ...figureBlocks(canvas, area, state),
          gap(6),
          ...[{ text: result.help ?? '' }, ...result.notes]
            .filter(({ text }) => text !== '')
            .map((note, index) => line(note, { dropOrder: 2 + index / 2 })),
          gap(),
        ],
      ]
    : [
        waveBlocks(canvas, area, state, showsRow).map(unlessHidden),
        [
          ...message,
          { ...gap(0), height: Math.max(0, MESSAGE_LINES - heightOf(message)) },
          gap(),
          unlessHidden(nextBlock(canvas, area, state)),
          gap(),
        ],
      ];
  const spare = Math.max(0, area.height - heightOf([...top, ...players, ...bottom]));
  const air = (height: number): Block => ({ height, draw: () => undefined });
  drawStack(canvas, area, [
    ...top,
    air(spare - (spare >> 1)),
    ...players,
    air(spare >> 1),
    ...bottom,
  ]);
  drawButtons(canvas, keys, buttons);
}

/** A rival's eyes follow its aim. */
function glanceOf({ aiming, state, result }: DuelPanel): number {
  const col = result ? undefined : aiming.b.aim?.cursor.col;
  return col === undefined ? 0 : Math.round((2 * col) / (state.options.cols - 1)) - 1;
}

function waveBlocks(canvas: Canvas, area: Rect, state: DuelState, showsRow: boolean): Block[] {
  const { wave, waveIn, comingRow } = state;
  const { bad, dim } = canvas.look.palette;
  const isNear = waveIn <= WAVE_IS_NEAR;
  const width = Math.min(3, Math.floor((area.width + 2) / comingRow.length));
  const { x } = centered(area, { width: width * comingRow.length, height: 1 });
  const drawRow = (y: number): void =>
    comingRow.forEach((piece, col) =>
      drawPiece(canvas, { x: x + col * width, y, width, height: 1 }, { piece }, view.art),
    );
  const long = ` Wave in ${plural(waveIn, 'move')} `;
  const label = long.trim().length <= area.width ? long : ` Wave in ${waveIn} `;
  const style = { ink: isNear ? bad : dim, bold: isNear, inverse: isNear };
  return [
    ...(showsRow ? [{ height: canvas.look.isPainted ? 2 : 1, draw: drawRow }] : []),
    {
      height: 1,
      draw: (y) => canvas.center(area, y, cutTo(label, area.width + 2), style),
    },
    {
      height: 1,
      dropOrder: 5,
      draw: (y) => drawBar(canvas, { ...area, y }, 1 - waveIn / releasesAfterWave(wave)),
    },
  ];
}

/** Each name on its own side, marked on its turn, and the rounds won: in large digits where there is room. */
function scoreBlocks(canvas: Canvas, area: Rect, panel: DuelPanel, isRoomy: boolean): Block[] {
  const { names, roundWins, state, result } = panel;
  const { look } = canvas;
  const score = roundWins ? `${roundWins.a}-${roundWins.b}` : 'v';
  const isBig = isRoomy && roundWins && !look.isAscii && bigWidth(score) <= area.width;
  const spare = area.width - (isBig ? 1 : score.length + 2);
  const room = { a: spare >> 1, b: spare - (spare >> 1) };
  const drawNames = (y: number): void => {
    const [a, b] = BOTH_SEATS.map((side) => cutTo(names[side], room[side]));
    const styleOf = (side: Seat): Style => ({
      bold: true,
      inverse: state.options.turns && !result && state.toMove === side,
    });
    canvas.text(area.x, y, a, styleOf('a'));
    canvas.text(area.x + area.width - widthOf(b), y, b, styleOf('b'));
    if (!isBig) canvas.center(area, y, score, { ink: look.palette.accent, bold: true });
  };
  const gold = [0.9, 0.7, 0.5].map((tone) =>
    sampleRamp(
      rampFor(look.theme === 'light' ? 3 : 4, look),
      look.theme === 'light' ? tone - 0.3 : tone,
    ),
  );
  const { x } = centered(area, { width: bigWidth(score), height: 3 });
  const drawDigits = (y: number): void => drawBigText(canvas, { x, y }, score, () => gold);
  return [
    { height: 1, draw: drawNames },
    ...(isBig ? [{ height: 3, dropOrder: 1, draw: drawDigits }] : []),
  ];
}

/** The balloon that follows the one in each player's hand. */
function nextBlock(canvas: Canvas, area: Rect, { skies }: DuelState): Block {
  const height = area.height > 27 ? 3 : area.height > 14 || canvas.look.isPainted ? 2 : 1;
  const { width } = cellOfHeight(height);
  return {
    height,
    draw(y) {
      canvas.center(area, y + ((height - 1) >> 1), 'Next', { ink: canvas.look.palette.dim });
      for (const side of BOTH_SEATS) {
        const x = side === 'a' ? area.x : area.x + area.width - width;
        drawPiece(canvas, { x, y, width, height }, { piece: skies[side].queue[1] }, view.art);
      }
    },
  };
}

/** Who has won, on a band of its colour. */
function headlineBlock(canvas: Canvas, area: Rect, { text, tone = 'accent' }: Note): Block {
  const { palette } = canvas.look;
  const style = { ink: palette[tone], paper: palette.background, inverse: true, bold: true };
  const lines = wrap(text, area.width).map((line) => cutTo(line, area.width));
  return {
    height: lines.length,
    draw: (y) =>
      lines.forEach((line, down) => {
        canvas.text(area.x, y + down, ' '.repeat(area.width), style);
        canvas.center(area, y + down, line, style);
      }),
  };
}

/** What each player did in the round, under their name. */
function figureBlocks(canvas: Canvas, area: Rect, { skies }: DuelState): Block[] {
  const figures = [
    ['sent', 'sent'],
    ['best chain', 'longestChain'],
  ] as const;
  return figures.map(([label, figure]) => ({
    height: 1,
    dropOrder: 5,
    draw(y) {
      const [a, b] = BOTH_SEATS.map((side) => String(skies[side][figure]));
      canvas.center(area, y, label, { ink: canvas.look.palette.dim });
      canvas.text(area.x, y, a);
      canvas.text(area.x + area.width - b.length, y, b);
    },
  }));
}
