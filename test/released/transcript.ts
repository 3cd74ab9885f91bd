// A transcript lists shell commands after "$ ", each followed by what it wrote: standard output as
// it is, standard error after "! ", and a status other than 0 after "? ".
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, ROOT, shell } from '../support/process';

export const RECORDED = join(ROOT, 'test/fixtures/released');

/** The commands of a transcript, each with its lines. */
export function readTranscript(name: string): [command: string, lines: string[]][] {
  const entries = readFileSync(join(RECORDED, name), 'utf8').split(/^\$ /m).slice(1);
  return entries.map(linesOf).map(([command, ...lines]) => [command, lines]);
}

/** Runs a command in an empty folder. `old_data` brings in the data folder of version 1. */
export function transcribe(command: string, bin = BIN): string[] {
  const script = `set -o pipefail; export TZ=UTC V1='${ROOT}/test/fixtures/v1'; cd ~
    old_data() { cp -R "$V1"/data/. ~; }
    ${command}`;
  const { stdout, stderr, status } = shell(script, { bin });
  const errors = linesOf(stderr).map((line) => `! ${line}`);
  return [...linesOf(stdout), ...errors, ...(status === 0 ? [] : [`? ${status}`])];
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}
