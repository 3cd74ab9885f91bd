import type { ThemeName } from '../../store/preferences';
import type { Capabilities } from '../terminal/capabilities';
import { type Palette, paletteOf } from './themes';

/** How things are drawn on this terminal. */
export interface Appearance {
  readonly theme: ThemeName;
  readonly depth: Capabilities['depth'];
  readonly palette: Palette;
  readonly isAscii: boolean;
  /** Whether pieces are painted in blocks, as opposed to outlined in letters. */
  readonly isPainted: boolean;
  /** Whether each game has its place. Few colours and high contrast get a plain ground. */
  readonly hasScenery: boolean;
  /** Whether each colour has a mark of its own. */
  readonly hasMarks: boolean;
}

const looks = new Map<string, Appearance>();

/** The look of a theme within what a terminal can do. Equal looks are one object, to key caches by. */
export function appearanceOf(chosen: ThemeName | undefined, abilities: Capabilities): Appearance {
  const theme = chosen ?? (abilities.isLight ? 'light' : 'dark');
  const depth = theme === 'no-color' ? 'none' : abilities.depth;
  const isAscii = !abilities.hasUnicode;
  const key = [theme, depth, isAscii].join();
  const look = looks.get(key) ?? {
    theme,
    depth,
    isAscii,
    palette: paletteOf(theme, depth),
    isPainted: depth !== 'none' && !isAscii,
    hasScenery: (depth === 'true' || depth === 256) && theme !== 'high-contrast',
    hasMarks: theme !== 'classic' || depth === 'none',
  };
  looks.set(key, look);
  return look;
}
