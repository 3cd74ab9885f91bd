/** Something that the mouse did at a screen position, counted from 0. */
export interface MouseInput {
  readonly kind: 'press' | 'release' | 'drag' | 'hover' | 'cancel' | 'wheel-up' | 'wheel-down';
  readonly x: number;
  readonly y: number;
}

const MODIFIER_BITS = 4 | 8 | 16;

const BUTTONS: Partial<Record<number, MouseInput['kind']>> = {
  0: 'press',
  2: 'cancel',
  32: 'drag',
  35: 'hover',
  64: 'wheel-up',
  65: 'wheel-down',
};

/** What a mouse report tells, given without its Esc. */
export function mouseOfSequence(sequence: string): MouseInput | undefined {
  const sgr = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (sgr) return mouseInput(Number(sgr[1]), Number(sgr[2]), Number(sgr[3]), sgr[4] === 'm');
  if (!sequence.startsWith('[M')) return undefined;
  // An old-style report does not say which button was released.
  const [code, x, y] = [2, 3, 4].map((at) => sequence.charCodeAt(at) - 32);
  return (code & ~MODIFIER_BITS) === 3 ? mouseInput(0, x, y, true) : mouseInput(code, x, y, false);
}

function mouseInput(code: number, x: number, y: number, isUp: boolean): MouseInput | undefined {
  const pressed = BUTTONS[code & ~MODIFIER_BITS];
  const kind = isUp ? (pressed === 'press' ? 'release' : undefined) : pressed;
  return kind && x > 0 && y > 0 ? { kind, x: x - 1, y: y - 1 } : undefined;
}
