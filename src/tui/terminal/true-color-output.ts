import { EventEmitter } from 'node:events';
import { DEFAULT_COLOR, TRUE_COLOR } from './cell-grid';

/** Synchronised output: a terminal that knows it shows a frame whole, and others ignore it. */
const [FRAME_START, FRAME_END] = ['\x1b[?2026h', '\x1b[?2026l'];

/** blessed has nine bits for a colour: 0 to 255 are the palette, and 511 is the default. */
const [FIRST_SPARE, SPARES, BLESSED_DEFAULT] = [256, 255, 511];
/** Well below the 255 × 255 that can be numbered, which leaves room for any one frame. */
const MAX_PAIRS = 16_384;

/** A change of style as blessed writes it: a reset, then bold and inverse, paper and ink. */
// eslint-disable-next-line no-control-regex
const STYLE = /(?:\x1b\[m)?\x1b\[((?:[17];)*)48;5;(\d+);38;5;(\d+)m|\x1b\[[\d;]*m/g;

/** Stands for the ink of a blank, which needs none. */
const NO_INK = -2;

/**
 * The stream that blessed writes to. It adds the two things that blessed lacks: true colour and
 * synchronised output. As in curses, each pair of ink and paper gets a number. blessed holds that
 * as two colours beyond the palette, and the real ones are put in their place on the way out.
 */
export class TrueColorOutput extends EventEmitter {
  readonly writable = true;
  private readonly numbers = new Map<number, number>();
  /** The colours of each pair, by its number. Typed arrays cost the garbage collector nothing. */
  private readonly inks = new Int32Array(SPARES * SPARES);
  private readonly papers = new Int32Array(SPARES * SPARES);
  /** What blessed has written of the frame that is being drawn. */
  private frame: string | undefined;

  constructor(private readonly terminal: { write(text: string): unknown }) {
    super();
  }

  /** The colour bits of blessed's attribute for a cell. Leave the ink out for a blank. */
  colorBits(ink: number | undefined, paper: number): number {
    if (paper < TRUE_COLOR && (ink ?? 0) < TRUE_COLOR) {
      return (((ink ?? DEFAULT_COLOR) & BLESSED_DEFAULT) << 9) | (paper & BLESSED_DEFAULT);
    }
    const key = (ink ?? NO_INK) * 4 * TRUE_COLOR + paper;
    let number = this.numbers.get(key);
    if (number === undefined) {
      this.numbers.set(key, (number = this.numbers.size));
      this.inks[number] = ink ?? NO_INK;
      this.papers[number] = paper;
    }
    return ((FIRST_SPARE + (number % SPARES)) << 9) | (FIRST_SPARE + Math.floor(number / SPARES));
  }

  /** Starts the numbering again if it has grown long. If true, every cell must be sent anew. */
  recyclePairs(): boolean {
    if (this.numbers.size < MAX_PAIRS) return false;
    this.numbers.clear();
    return true;
  }

  /** Takes blessed's output. */
  write(text: string): void {
    if (this.frame === undefined) this.terminal.write(text);
    else this.frame += text;
  }

  /** Sends all that `draw` makes blessed write, as one frame. False if that was nothing. */
  sendFrame(draw: () => void): boolean {
    let text: string;
    this.frame = '';
    try {
      draw();
    } finally {
      [text, this.frame] = [this.frame, undefined];
    }
    if (text !== '') this.terminal.write(FRAME_START + this.withTrueColors(text) + FRAME_END);
    return text !== '';
  }

  /** True colours are long, so an ink or a paper that is set already is not sent again. */
  private withTrueColors(text: string): string {
    let current: { flags?: string; ink?: number; paper?: number } = {};
    return text.replace(STYLE, (style, flags: string, high?: string, low?: string) => {
      if (!(Number(high) >= FIRST_SPARE)) {
        current = {};
        return style;
      }
      const number = (Number(high) - FIRST_SPARE) * SPARES + Number(low) - FIRST_SPARE;
      const before = flags === current.flags ? current : {};
      const ink = this.inks[number] === NO_INK ? before.ink : this.inks[number];
      const paper = this.papers[number];
      let codes = before === current ? '' : `0;${flags}`;
      if (ink !== undefined && ink !== before.ink) codes += `${sgrCodes(ink, 3)};`;
      if (paper !== before.paper) codes += `${sgrCodes(paper, 4)};`;
      current = { flags, ink, paper };
      return codes && `\x1b[${codes.slice(0, -1)}m`;
    });
  }
}

/** The codes of an ink start with 3, and those of a paper with 4. */
function sgrCodes(color: number, layer: 3 | 4): string {
  if (color === DEFAULT_COLOR) return `${layer}9`;
  if (color < TRUE_COLOR) return `${layer}8;5;${color}`;
  return `${layer}8;2;${(color >> 16) & 255};${(color >> 8) & 255};${color & 255}`;
}
