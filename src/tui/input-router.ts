import type { Action, Keymap, Scope } from '../play/player/keymap';
import type { Canvas } from './paint/canvas';
import type { Point, Rect } from './paint/geometry';
import { type Screen, STEPS, wheelOf } from './screen';
import type { KeyInput, PasteInput } from './terminal/input';
import type { MouseInput } from './terminal/mouse';

/** No finger presses one key again this soon, and no keyboard repeats one sooner than `BURST_MS`. */
const REPEAT_MS = 100;
const BURST_MS = 4;

/** Tells a key that is held down, and so repeats, from one that is pressed again and again. */
class HeldKey {
  private key = '';
  private pressedAt = -Infinity;
  /** How often the key has come in a row. The first repeat comes late, and looks like a press. */
  private count = 0;
  private isHeld = false;

  /** Takes note of a key, and says whether it has come because it is held. */
  repeats(key: string, now: number): boolean {
    const gap = now - this.pressedAt;
    this.count = key === this.key ? this.count + 1 : 1;
    // Keys that arrive together were typed ahead, unless a slow line has bunched a held key's.
    this.isHeld = this.count > 2 && gap < REPEAT_MS && (gap > BURST_MS || this.isHeld);
    [this.key, this.pressedAt] = [key, now];
    return this.isHeld;
  }
}

/** Whether an action releases a balloon or picks a piece, which a held key does only once. */
function makesMove(action: Action, scope: Scope): boolean {
  return (
    ['act', 'column', 'leftPlayerRelease'].includes(action) || (action === 'up' && scope === 'duel')
  );
}

/** Hands keys and the mouse to a screen, as the actions and clicks that they mean. */
export class InputRouter {
  /** Where the mouse is, if it has been seen. */
  pointer: Point | undefined;
  /** The button that the mouse went down on. It acts on release, or the shell would get that report. */
  private pressed: Rect | undefined;

  /** Two who share the keyboard may each hold a key, and then their repeats come mixed. */
  private readonly heldKeys = { left: new HeldKey(), other: new HeldKey() };

  /** `onSpareKey` hears of each key that the screen has no use for. */
  constructor(
    private readonly keymap: Keymap,
    private readonly onSpareKey: (key: string) => void,
  ) {}

  key(screen: Screen, input: KeyInput | PasteInput, now: number): void {
    const { keymap = this.keymap } = screen;
    const isLeft =
      input.kind === 'key' && keymap.actionOf(input.key, screen.scope)?.startsWith('leftPlayer');
    const isHeld =
      input.kind === 'key' && this.heldKeys[isLeft ? 'left' : 'other'].repeats(input.key, now);
    if (screen.type?.(input) || input.kind === 'paste') return;
    const key = [input.key, input.latin ?? ''].find((each) => keymap.actionOf(each, screen.scope));
    const action = key && keymap.actionOf(key, screen.scope);
    if (!action || action === 'lobby') return this.onSpareKey(input.key);
    if (isHeld && screen.isGame && makesMove(action, screen.scope)) return;
    const step = STEPS[action];
    if (step) screen.step?.(step);
    else if (action === 'column') screen.number?.(keymap.keysOf(action).indexOf(key));
    else {
      screen
        .buttons()
        .find((button) => button.action === action)
        ?.run();
    }
  }

  /** `frame` gives the screen as it now is, which after another input in the same read is undrawn. */
  mouse(screen: Screen, input: MouseInput, frame: () => Canvas): void {
    const { pressed } = this;
    this.pointer = input;
    const isClick = input.kind === 'press' || (input.kind === 'release' && pressed);
    const target = isClick ? frame().targetAt(input) : undefined;
    if (input.kind === 'press') this.pressed = target?.rect;
    if (input.kind === 'release') this.pressed = undefined;
    if (input.kind === 'release' && pressed) {
      if (target?.rect.x === pressed.x && target.rect.y === pressed.y) target.run();
    } else if (target ?? (input.kind === 'drag' && pressed)) return;
    else if (input.kind === 'press') screen.handleMouseClick?.(input);
    else if (screen.handleMouse) screen.handleMouse(input);
    else if (wheelOf(input) !== 0) screen.step?.({ row: wheelOf(input), col: 0 });
  }
}
