const BASIC = ['000', 'c00', '0a0', 'a60', '23d', 'a0a', '0aa', 'bbb'];
const BRIGHT = ['555', 'f55', '5f5', 'ff5', '67f', 'f5f', '5ff', 'fff'];

/** A colour of xterm's palette, as CSS. */
export function cssColor(index: number): string {
  if (index < 16) return `#${[...BASIC, ...BRIGHT][index]}`;
  const level = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((weight) => level(Math.floor((index - 16) / weight) % 6));
  return `rgb(${(index < 232 ? cube : Array(3).fill(8 + 10 * (index - 232))).join(', ')})`;
}
