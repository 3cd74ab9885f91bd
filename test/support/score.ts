/** The large digits, as their fifteen pixels row by row. */
const DIGITS = [
  ...[
    '#### ## ## ####',
    '##  #  #  # ###',
    '###  #####  ###',
    '###  # ##  ####',
    '# ## ####  #  #',
  ],
  ...[
    '####  ###  ####',
    '####  #### ####',
    '###  #  #  #  #',
    '#### ##### ####',
    '#### ####  ####',
  ],
];

/** Reads the large digits under the panel's "Score" off a screen in colour, as a person would. */
export function scoreOn(pty) {
  if (!pty.text.includes('Score')) return undefined;
  const label = pty.find('Score');
  const paper = pty.cellAt(label).getBgColor();
  const pixel = (x, y) => {
    const cell = pty.cellAt({ x: label.x + x, y: label.y + 1 + (y >> 1) });
    const color = y % 2 === 1 && cell?.getChars() === '▄' ? cell.getFgColor() : cell?.getBgColor();
    return color === paper ? ' ' : '#';
  };
  const digits = [0, 4, 8, 12, 16].map((left) =>
    DIGITS.indexOf(
      Array.from({ length: 15 }, (_, at) => pixel(left + (at % 3), Math.floor(at / 3))).join(''),
    ),
  );
  return digits[0] < 0 ? undefined : Number(digits.filter((digit) => digit >= 0).join(''));
}
