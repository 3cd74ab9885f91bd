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
  [formatInvitation({ host: '::1', port: 80, code }), '::1', 80],
])('%j is read', (text, host, port) => {
  expect(parseInvitation(text)).toEqual({ host, port, code });
});

test.each([
  ['', /no address of a duel/],
  ['localhost:4000', /no address of a duel/],
  [`localhost:99999/${code}`, /no address of a duel/],
  [`/${code}`, /no address of a duel/],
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
