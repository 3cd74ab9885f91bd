import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Terminal } from '@xterm/headless';
import { hexOf } from '../src/tui/paint/color';

const CELL = { width: 10, height: 20 };

/** As in most terminals, a block fills its part of the cell exactly: left, top, right, bottom. */
const BLOCKS: Record<string, number[]> = {
  ...Object.fromEntries(Array.from('▁▂▃▄▅▆▇█', (char, at) => [char, [0, (7 - at) / 8, 1, 1]])),
  ...Object.fromEntries(Array.from('▏▎▍▌▋▊▉', (char, at) => [char, [0, 0, (at + 1) / 8, 1]])),
  ...{ '▀': [0, 0, 1, 0.5], '▐': [0.5, 0, 1, 1] },
  ...{ '▘': [0, 0, 0.5, 0.5], '▝': [0.5, 0, 1, 0.5], '▖': [0, 0.5, 0.5, 1], '▗': [0.5, 0.5, 1, 1] },
};

/** A colour of the emulator, as CSS. */
function cssOf(color: number, isTrue: boolean): string {
  return `#${(isTrue ? color : hexOf(color)).toString(16).padStart(6, '0')}`;
}

for (const font of ['DejaVuSansMono', 'DejaVuSansMono-Bold']) {
  GlobalFonts.registerFromPath(require.resolve(`dejavu-fonts-ttf/ttf/${font}.ttf`), font);
}

/** Paints what a terminal emulator shows. */
export function paint(term: Terminal) {
  const { width, height } = CELL;
  const canvas = createCanvas(term.cols * width, term.rows * height);
  const pen = canvas.getContext('2d');
  const { active } = term.buffer;
  for (let row = 0; row < term.rows; row++) {
    for (let col = 0; col < term.cols; col++) {
      const cell = active.getLine(active.baseY + row)?.getCell(col);
      if (!cell) continue;
      const colors = [
        cell.isFgDefault() ? '#fff' : cssOf(cell.getFgColor(), cell.isFgRGB()),
        cell.isBgDefault() ? '#000' : cssOf(cell.getBgColor(), cell.isBgRGB()),
      ];
      const [ink, paper] = cell.isInverse() ? colors.reverse() : colors;
      const [x, y, char] = [col * width, row * height, cell.getChars()];
      pen.fillStyle = paper;
      pen.fillRect(x, y, width, height);
      pen.fillStyle = ink;
      pen.font = `16.6px DejaVuSansMono${cell.isBold() ? '-Bold' : ''}`;
      const block = BLOCKS[char];
      if (block) {
        const [left, top, right, bottom] = block.map((share, at) =>
          Math.round(share * (at % 2 ? height : width)),
        );
        pen.fillRect(x + left, y + top, right - left, bottom - top);
      } else if (char.trim()) pen.fillText(char, x, y + 16);
    }
  }
  return canvas;
}
