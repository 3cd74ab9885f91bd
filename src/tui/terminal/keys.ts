import { dropControls } from '../../engine/text/words';

const [SHIFT, ALT, CTRL] = [1, 2, 4];

const CONTROL_KEYS: Partial<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

/** By a sequence's last letter. */
const LETTER_KEYS: Partial<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift-tab',
};

/** By the number before a tilde. */
const NUMBER_KEYS: Partial<Record<number, string>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};

/** The keypad's characters, their letters in its application mode, and where kitty numbers them. */
const KEYPAD = '0123456789./*-+\r=,';
const KEYPAD_LETTERS = 'pqrstuvwxynojmkMXl';
const KITTY_KEYPAD = 57399;
/** kitty numbers the keys that type nothing in this private-use area. */
const PRIVATE_USE = /[\ue000-\uf8ff]/;

/** The name of the key that sent a character. */
export function keyOfCharacter(char: string, hasAlt: boolean): string | undefined {
  return keyOf(char, hasAlt ? ALT : 0);
}

/** The name of the key that sent a sequence, given without its Esc. */
export function keyOfSequence(sequence: string, hasAlt: boolean): string | undefined {
  const parts = /^([[O])([\d;:]*)([A-Za-z~^$])$/.exec(sequence);
  if (!parts) return undefined;
  const [, opener, parameters, final] = parts;
  const [first, second, third] = parameters.split(';').map((text) => parseInt(text, 10));
  // Some terminals put the modifiers first after an O.
  const modifiers = (((opener === 'O' ? second || first : second) || 1) - 1) | (hasAlt ? ALT : 0);
  if (opener === 'O' && KEYPAD_LETTERS.includes(final)) {
    return keyOf(KEYPAD[KEYPAD_LETTERS.indexOf(final)], modifiers);
  }
  if (final === 'u') return keyOfCode(first, modifiers);
  if (final === '~' && first === 27) return keyOfCode(third, modifiers);
  // rxvt sends its arrows in lower case for Shift and Ctrl.
  const letter = /^.[a-d]$/.test(sequence) ? final.toUpperCase() : final;
  const name = '~^$'.includes(final) ? NUMBER_KEYS[first] : LETTER_KEYS[letter];
  return name && withAlt(name, modifiers);
}

function keyOfCode(code: number, modifiers: number): string | undefined {
  if (!(code <= 0x10ffff)) return undefined;
  const char = KEYPAD.charAt(code - KITTY_KEYPAD) || String.fromCodePoint(code);
  if (PRIVATE_USE.test(char)) return undefined;
  return keyOf(modifiers & SHIFT ? char.toUpperCase() : char, modifiers);
}

/** Ctrl counts only with a letter, and Shift only with Tab: other keys act as they do alone. */
function keyOf(char: string, modifiers: number): string | undefined {
  const name = CONTROL_KEYS[char];
  if (name) return withAlt(name === 'tab' && modifiers & SHIFT ? 'shift-tab' : name, modifiers);
  // Alt is not added to these, so that Ctrl-C works even straight after an Esc.
  if (char >= '\x01' && char <= '\x1a') {
    return `ctrl-${String.fromCharCode(char.charCodeAt(0) + 0x60)}`;
  }
  if (dropControls(char) === '') return undefined;
  const isLetter = char.toLowerCase() !== char.toUpperCase();
  return modifiers & CTRL && isLetter ? `ctrl-${char.toLowerCase()}` : withAlt(char, modifiers);
}

function withAlt(key: string, modifiers: number): string {
  return modifiers & ALT ? `alt-${key}` : key;
}
