import { readTranscript, transcribe } from './transcript';

/** A line as it reads today, where CHANGELOG.md tells of a change. */
function updated(line, index, lines) {
  const wasHelped = lines.slice(0, index).some((earlier) => /^(Tip: |Move undone)/.test(earlier));
  if (line === 'A new high score!' && wasHelped) return 'Number 1 in the high scores.';
  return line.replace(/(Allowed choices are balloons, .*candy)\./, '$1, voyage, duel.');
}

test.each(readTranscript('printing.txt'))('prints as 1.0.0 did: %s', (command, released) => {
  expect(transcribe(command)).toEqual(released.map(updated));
});

test.each(readTranscript('json.txt'))('keeps the fields of 1.0.0: %s', (command, released) => {
  const parse = (line) => (line.startsWith('{') ? JSON.parse(line) : line);
  expect(transcribe(command).map(parse)).toMatchObject(released.map(parse));
});

test.each(readTranscript('plain.txt'))('says all that 1.0.0 said: %s', (command, lines) => {
  const released = lines.map(updated);
  let found = 0;
  // Plain play may say more, but gives no new warning or status.
  const kept = transcribe(command).filter((line) => {
    if (line !== released[found]) return /^[!?] /.test(line);
    found++;
    return true;
  });
  expect(kept).toEqual(released);
});
