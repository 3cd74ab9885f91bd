import type { ThemeName } from '../../layout/preferences';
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
  /** Whether a picture stands behind the board. Not with few colours, nor in high contrast. */
  readonly hasScenery: boolean;
  /** Whether each colour has a symbol of its own. */
  readonly hasSymbols: boolean;
}

const looks = new Map<string, Appearance>();

/** How a theme looks on a terminal. Equal results are one object, so that they can be cache keys. */
export function appearanceOf(
  chosen: ThemeName | undefined,
  capabilities: Capabilities,
): Appearance {
  const theme = chosen ?? (capabilities.isLight ? 'light' : 'dark');
  const depth = theme === 'no-color' ? 'none' : capabilities.depth;
  const isAscii = !capabilities.hasUnicode;
  const key = [theme, depth, isAscii].join();
  const look = looks.get(key) ?? {
    theme,
    depth,
    isAscii,
    palette: paletteOf(theme, depth),
    isPainted: depth !== 'none' && !isAscii,
    hasScenery: (depth === 'true' || depth === 256) && theme !== 'high-contrast',
    hasSymbols: theme !== 'classic' || depth === 'none',
  };
  looks.set(key, look);
  return look;
}
