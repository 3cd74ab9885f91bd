import {
  formatInvitation,
  parseInvitation,
  randomCode,
} from '../../../src/play/duel/net/invitation';

const code = 'abcdefghjkmnpqrs';

test.each([
  ['127.0.0.1:4000/abcd-efgh-jkmn-pqrs', '127.0.0.1', 4000],
  [' balloon-bash duel --join localhost:4000/ABCD EFGH JKMN PQRS.\n', 'localhost', 4000],
  ['`balloon-bash duel --join=localhost/abcdefghjkmnpqrs`', 'localhost', 22556],
  ...['.', ',', '!', ')', ' come and play', '—now', '\u200b', '\nor 10.0.0.2:4000/x'].map((end) => [
    `duel --join 10.0.0.1:4000/abcd-efgh-jkmn-pqrs${end}`,
    '10.0.0.1',
    4000,
  ]),
  ['“balloon-bash duel —join my‑box:4000/abcd–efgh—jkmn−pqrs”', 'my-box', 4000],
  ['you and/or Bo (10.0.\u200b0.1:4000/ab\u00adcd-efgh-jkmn-pqrs)', '10.0.0.1', 4000],
  ['--join 192.168.\n1.20:22 556/abcd-ef\ngh-jkmn-pqrs', '192.168.1.20', 22556],
  ['--join ‘[::1]:80’/abcd-efgh-jkmn-pqrs', '::1', 80],
  [formatInvitation({ host: '::1', port: 80, code }), '::1', 80],
])('%j is read', (text, host, port) => {
  expect(parseInvitation(text)).toEqual({ host, port, code });
});

test.each([
  ['', /no address of a duel/],
  ['localhost:4000', /no address of a duel/],
  [`localhost:99999/${code}`, /no address of a duel/],
  [`/${code}`, /no address of a duel/],
  ['localhost:4000/abcd-efgh-jkmn-pqr please', /it has 15 characters/],
  ['localhost:4000/abcd-efgh', /code is wrong: it has 8 characters, and needs 16/],
])('%j is refused', (text, message) => {
  expect(() => parseInvitation(text)).toThrow(message);
});

test('a code has over 60 bits, and none of the characters that are mistaken for others', () => {
  const codes = Array.from({ length: 200 }, randomCode);
  const used = new Set(codes.join(''));
  expect(new Set(codes).size).toBe(200);
  expect(codes[0].length * Math.log2(used.size)).toBeGreaterThan(60);
  expect([...'01ilo'].filter((char) => used.has(char))).toEqual([]);
});
