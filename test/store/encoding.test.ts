import { StreamDecoder } from '../../src/store/encoding';

const TEXT = '2\nZoë 🎈\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('%s is decoded when it comes a byte at a time', (_, bytes) => {
  const decoder = new StreamDecoder();
  expect([...bytes].map((byte) => decoder.write(Buffer.of(byte))).join('')).toBe(TEXT);
});
