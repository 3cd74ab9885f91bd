// Records the transcripts anew, after a command was added to one. The argument is the path of
// bin/balloon-bash.js in a build of 1.0.0, and never that of a later version.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readTranscript, RECORDED, transcribe } from './transcript';

for (const name of ['printing.txt', 'json.txt', 'plain.txt']) {
  const lines = readTranscript(name).flatMap(([command]) => [
    `$ ${command}`,
    ...transcribe(command, resolve(process.argv[2])),
  ]);
  writeFileSync(join(RECORDED, name), `${lines.join('\n')}\n`);
}
