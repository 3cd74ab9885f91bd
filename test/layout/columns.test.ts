import { cellsOf, cutTo, padTo, widthOf } from '../../src/layout/columns';

test.each([
  ['Ann ←▄★♠', 'A|n|n| |←|▄|★|♠'],
  ['⏎⚑⭐', '⏎|⚑|⭐|'],
  ['日a🎈', '日||a|🎈|'],
  ['👩‍💻🇩🇪🇫🇷', '👩‍💻||🇩🇪||🇫🇷|'],
  ['❤️❤☝🏽1️⃣', '❤️||❤|☝🏽||1️⃣|'],
  ['e\u0301कि', 'e\u0301|कि|'],
  ['\u200ba\x1b\u202e\xadb\n', 'a|b'],
])('the cells of %j are %s', (text, cells) => {
  expect(cellsOf(text)).toEqual(cells.split('|'));
  expect(widthOf(padTo(text, 12))).toBe(12);
});

test('the quick way gives each character the width that the look-up would', () => {
  const chars = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
  expect(chars.filter((char) => widthOf(`\t${char}`) !== widthOf(char))).toEqual([]);
});

test.each([
  ['abcd', 4, 'abcd'],
  ['abcde', 4, 'abc…'],
  ['日本語', 4, '日…'],
  ['👩‍💻👩‍💻🇩🇪', 5, '👩‍💻👩‍💻…'],
  ['🇩🇪🇩🇪', 2, '…'],
])('%s cut to %d is %s', (text, width, cut) => {
  expect(cutTo(text, width)).toBe(cut);
});
