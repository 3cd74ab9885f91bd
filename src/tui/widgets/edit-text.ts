import { charactersOf } from '../../engine/text/names';
import type { KeyInput, PasteInput } from '../terminal/input';

/**
 * A field's text after a key or a paste; undefined for a key that is not for editing. What is typed
 * replaces a text that `isSelected`.
 */
export function editText(
  text: string,
  input: KeyInput | PasteInput,
  isSelected = false,
): string | undefined {
  const kept = isSelected ? '' : text;
  if (input.kind === 'paste') return kept + input.text;
  if (input.key === 'backspace') return charactersOf(text).slice(0, -1).join('');
  if (input.key === 'ctrl-u') return '';
  return /^.$/u.test(input.key) ? kept + input.key : undefined;
}
