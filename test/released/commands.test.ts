import { readTranscript, transcribe } from './transcript';

test.each(readTranscript('printing.txt'))('prints as 1.0.0 did: %s', (command, released) => {
  expect(transcribe(command)).toEqual(released);
});

test.each(readTranscript('json.txt'))('keeps the fields of 1.0.0: %s', (command, released) => {
  const parse = (line) => (line.startsWith('{') ? JSON.parse(line) : line);
  expect(transcribe(command).map(parse)).toMatchObject(released.map(parse));
});

test.each(readTranscript('plain.txt'))('says all that 1.0.0 said: %s', (command, released) => {
  let found = 0;
  // Plain play may say more, but gives no new warning or status.
  const kept = transcribe(command).filter((line) => {
    if (line !== released[found]) return /^[!?] /.test(line);
    found++;
    return true;
  });
  expect(kept).toEqual(released);
});
