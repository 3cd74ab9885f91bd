import type { ThemeName } from '../../store/preferences';
import { type Palette, paletteOf } from './themes';

/** How things are drawn on this terminal. */
export interface Look {
  readonly theme: ThemeName;
  /** Empty when there is no colour, so that every colour is the terminal's own. */
  readonly palette: Partial<Palette>;
  readonly hasColor: boolean;
  readonly isAscii: boolean;
  /** Whether each colour has a mark of its own. */
  readonly hasMarks: boolean;
}

/** The flags that bear on the look. */
export interface LookLimits {
  readonly ascii?: boolean;
  readonly color: boolean;
}

type Env = Partial<Record<string, string>>;

/** The look for a theme, within what the flags allow and the terminal can do. */
export function lookOf(chosen: ThemeName | undefined, limits: LookLimits, env: Env): Look {
  const theme = chosen ?? (/;(7|15)$/.test(env.COLORFGBG ?? '') ? 'light' : 'dark');
  const palette = paletteOf(theme, limits.color && !env.NO_COLOR ? colorDepth(env) : 0);
  return {
    theme,
    palette: palette ?? {},
    hasColor: palette !== undefined,
    isAscii: limits.ascii ?? !hasUnicode(env),
    hasMarks: theme !== 'classic' || !palette,
  };
}

function colorDepth({ TERM = '', COLORTERM }: Env): 0 | 16 | 256 {
  if (/^vt\d|-(m|mono)$/.test(TERM)) return 0;
  const isModern = /256color|direct|alacritty|kitty|foot|wezterm|ghostty|iterm/i.test(TERM);
  return isModern || COLORTERM || process.platform === 'win32' ? 256 : 16;
}

/** The Linux console and the VT terminals lack the marks, whatever the locale says. */
function hasUnicode({ TERM = '', LC_ALL, LC_CTYPE, LANG }: Env): boolean {
  const locale = [LC_ALL, LC_CTYPE, LANG].find(Boolean);
  if (/^(linux|vt\d)/.test(TERM)) return false;
  return locale === undefined ? process.platform === 'win32' : /utf-?8/i.test(locale);
}
