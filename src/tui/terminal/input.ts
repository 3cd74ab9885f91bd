import { dropControls } from '../../engine/text/words';
import { keyOfCharacter, keyOfSequence } from './keys';
import { latinOf } from './layouts';
import { type MouseInput, mouseOfSequence } from './mouse';
import { Splitter } from './splitter';

export type { MouseInput };

/** A key: a character as typed, or a name such as "enter", "shift-tab", "alt-q" or "ctrl-c". */
export interface KeyInput {
  readonly kind: 'key';
  readonly key: string;
  /** For a letter of a non-Latin layout, the key at its place on a US keyboard. */
  readonly latin?: string;
}

/** Pasted text, as one line without controls. */
export interface PasteInput {
  readonly kind: 'paste';
  readonly text: string;
}

/** Anything that the player does. */
export type Input = KeyInput | PasteInput | MouseInput;

/**
 * Turns the terminal's bytes into inputs, and hands on its other sequences as answers. blessed's
 * own reader keeps only the first mouse report of a read, makes keys of answers and of a report
 * that arrives in two reads, takes a drag or a right click for a click, and fires twice for Enter.
 */
export function inputDecoder(
  emit: (input: Input) => void,
  onAnswer: (sequence: string) => void,
): Splitter {
  let last = '';
  return new Splitter({
    onCharacter(char, hasAlt) {
      const isSameEnter = last === '\r' && char === '\n';
      last = char;
      const key = keyOfCharacter(char, hasAlt);
      if (key && !isSameEnter) emit(keyInput(key));
    },
    onSequence(sequence) {
      const key = keyOfSequence(sequence);
      const input = key ? keyInput(key) : mouseOfSequence(sequence);
      if (input) emit(input);
      else onAnswer(sequence);
    },
    onPaste(text) {
      emit({ kind: 'paste', text: dropControls(text.replace(/[\t\r\n]+/g, ' ')).trim() });
    },
  });
}

function keyInput(key: string): KeyInput {
  const latin = latinOf(key);
  return latin ? { kind: 'key', key, latin } : { kind: 'key', key };
}
