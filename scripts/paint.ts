import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Terminal } from '@xterm/headless';
import { cssColor } from './xterm-colors';

const CELL = { width: 10, height: 20 };

/** As in most terminals, a block fills its part of the cell exactly: left, top, right, bottom. */
const BLOCKS: Record<string, number[]> = {
  ...{
    '█': [0, 0, 1, 1],
    '▀': [0, 0, 1, 0.5],
    '▄': [0, 0.5, 1, 1],
    '▆': [0, 0.25, 1, 1],
  },
  ...{ '▘': [0, 0, 0.5, 0.5], '▝': [0.5, 0, 1, 0.5], '▖': [0, 0.5, 0.5, 1], '▗': [0.5, 0.5, 1, 1] },
};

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
        cell.isFgDefault() ? 7 : cell.getFgColor(),
        cell.isBgDefault() ? 0 : cell.getBgColor(),
      ];
      const [ink, paper] = (cell.isInverse() ? colors.reverse() : colors).map(cssColor);
      const [x, y, char] = [col * width, row * height, cell.getChars()];
      pen.fillStyle = paper;
      pen.fillRect(x, y, width, height);
      pen.fillStyle = ink;
      pen.font = `16.6px DejaVuSansMono${cell.isBold() ? '-Bold' : ''}`;
      const block = BLOCKS[char];
      if (block) {
        const [left, top, right, bottom] = block;
        pen.fillRect(
          x + left * width,
          y + Math.round(top * height),
          (right - left) * width,
          Math.round((bottom - top) * height),
        );
      } else if (char.trim()) pen.fillText(char, x, y + 16);
    }
  }
  return canvas;
}
