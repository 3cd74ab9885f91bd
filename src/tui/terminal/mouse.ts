import type { MouseEvent } from 'blessed/lib/widgets/screen';

/** Something that the mouse did at a screen position, counted from 0. */
export interface MouseInput {
  readonly kind: 'press' | 'release' | 'drag' | 'hover' | 'cancel' | 'wheel-up' | 'wheel-down';
  readonly x: number;
  readonly y: number;
}

/** Bits of a report's code that blessed overlooks. */
const [SIDEWAYS_WHEEL, MOTION, EXTRA_BUTTON] = [2, 32, 128];

/** What one of blessed's mouse events means to the game, if anything. */
export function mouseInputOf(event: MouseEvent): MouseInput | undefined {
  const { x, y, raw } = event;
  const kind = kindOf(event);
  // An old-style report gives 0 for a place beyond its reach.
  return kind && x >= 0 && y >= 0 && raw[1] > 0 && raw[2] > 0 ? { kind, x, y } : undefined;
}

function kindOf({ action, button, type, raw }: MouseEvent): MouseInput['kind'] | undefined {
  const code = type === 'X10' ? raw[0] - 32 : raw[0];
  if (code & EXTRA_BUTTON) return undefined;
  if (action === 'wheelup' || action === 'wheeldown') {
    if (code & SIDEWAYS_WHEEL) return undefined;
    return action === 'wheelup' ? 'wheel-up' : 'wheel-down';
  }
  if (action === 'mousemove') return 'hover';
  if (button === 'left') {
    return action === 'mouseup' ? 'release' : code & MOTION ? 'drag' : 'press';
  }
  if (button === 'right') return action === 'mousedown' && !(code & MOTION) ? 'cancel' : undefined;
  if (button === 'middle') return undefined;
  // With no button named, an old-style report is a release. urxvt hovers as 31 until it is clicked.
  return type === 'X10' && !(code & MOTION) && code !== 31 ? 'release' : 'hover';
}
