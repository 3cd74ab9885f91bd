import { dropControls } from '../../engine/text/words';
import { keyOfCharacter, keyOfSequence } from './keys';
import { latinOf } from './keyboard-layouts';
import type { MouseInput } from './mouse';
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

/** Where the decoder sends what it finds. Sequences are given without their Esc. */
export interface InputListener {
  onInput(input: KeyInput | PasteInput): void;
  /** One whole mouse report, for blessed to decode. */
  onMouseReport(report: string): void;
  /** Any other sequence, which may be the reply to a query. */
  onReply(sequence: string): void;
}

/**
 * Sorts the terminal's bytes into keys, pastes, mouse reports and replies. blessed's own key reader
 * makes keys of replies and pastes, fires twice for Enter, and does not know the keypad.
 */
export function inputDecoder(listener: InputListener): Splitter {
  let last = '';
  return new Splitter({
    onCharacter(char, hasAlt) {
      const isSameEnter = last === '\r' && char === '\n';
      last = char;
      const key = keyOfCharacter(char, hasAlt);
      if (key && !isSameEnter) listener.onInput(keyInput(key));
    },
    onSequence(sequence, hasAlt) {
      const key = keyOfSequence(sequence, hasAlt);
      if (key) listener.onInput(keyInput(key));
      else if (/^\[[<M]/.test(sequence)) listener.onMouseReport(sequence);
      else listener.onReply(sequence);
    },
    onPaste(text) {
      listener.onInput({
        kind: 'paste',
        text: dropControls(text.replace(/[\t\r\n]+/g, ' ')).trim(),
      });
    },
  });
}

function keyInput(key: string): KeyInput {
  const latin = latinOf(key);
  return latin ? { kind: 'key', key, latin } : { kind: 'key', key };
}
