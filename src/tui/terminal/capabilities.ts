import type { Env } from '../../play/terminal-device';

/** How many colours may be used. */
export type ColorDepth = 'true' | 256 | 16 | 'none';

/** What the terminal can show, within what the player allows. */
export interface Capabilities {
  readonly depth: ColorDepth;
  readonly hasUnicode: boolean;
  /** Whether the terminal's own background is light. */
  readonly isLight: boolean;
}

/** The flags that bear on the terminal. */
export interface TerminalFlags {
  readonly mouse: boolean;
  readonly color: boolean;
  readonly ascii?: boolean;
  /** Only a theme named on the command line, since that outranks NO_COLOR. */
  readonly theme?: string;
}

const FIRST_TRUE_XTERM = 331;
const FORCED_DEPTHS: Partial<Record<string, ColorDepth>> = { 1: 16, 2: 256, 3: 'true' };

/** What the environment and the flags tell, before the terminal has replied to any query. */
export function capabilitiesOf(
  env: Env,
  flags: Omit<TerminalFlags, 'mouse'>,
  platform: string,
): Capabilities {
  const isWindows = platform === 'win32';
  return {
    depth: flags.color ? allowedDepth(env, detectDepth(env, isWindows), !!flags.theme) : 'none',
    hasUnicode: !flags.ascii && hasUnicode(env, isWindows),
    isLight: /;(7|15)$/.test(env.COLORFGBG ?? ''),
  };
}

/** The colour depth to use once true colour is known to get through, within what the player allows. */
export function depthWithTrueColor(env: Env, flags: Omit<TerminalFlags, 'mouse'>): ColorDepth {
  return flags.color ? allowedDepth(env, 'true', !!flags.theme) : 'none';
}

/** Whether a multiplexer, such as tmux, stands between the game and the terminal. */
export function isMultiplexed({ TERM = '', TMUX, STY, ZELLIJ }: Env): boolean {
  return /^(screen|tmux)/.test(TERM) || [TMUX, STY, ZELLIJ].some(Boolean);
}

/** A flag outranks FORCE_COLOR, which outranks NO_COLOR, which outranks the CLICOLOR pair. */
function allowedDepth(env: Env, detected: ColorDepth, isThemeGiven: boolean): ColorDepth {
  const { FORCE_COLOR = '', CLICOLOR_FORCE = '' } = env;
  const isRefused = FORCE_COLOR === '0' || FORCE_COLOR === 'false';
  const forced = detected === 'none' ? 16 : detected;
  if (FORCE_COLOR && !isRefused) return FORCED_DEPTHS[FORCE_COLOR] ?? forced;
  if (!isThemeGiven && (isRefused || env.NO_COLOR || env.NODE_DISABLE_COLORS)) return 'none';
  if (CLICOLOR_FORCE && CLICOLOR_FORCE !== '0') return forced;
  return !isThemeGiven && env.CLICOLOR === '0' ? 'none' : detected;
}

/** Node's own getColorDepth misses most true-colour names, and finds no colour where CI is set. */
function detectDepth(env: Env, isWindows: boolean): ColorDepth {
  const { TERM = '', COLORTERM = '', XTERM_VERSION = '', TMUX, STY } = env;
  if (/^(dumb|vt\d)|-(m|mono)$/.test(TERM)) return 'none';
  if (TERM === 'linux') return 16;
  // xterm itself removes COLORTERM.
  const xtermPatch = TERM.startsWith('xterm') ? Number(/\((\d+)\)/.exec(XTERM_VERSION)?.[1]) : 0;
  const isTrue =
    isWindows ||
    xtermPatch >= FIRST_TRUE_XTERM ||
    /^(truecolor|24bit)$/.test(COLORTERM) ||
    /direct|truecolor|alacritty|kitty|foot|wezterm|ghostty|iterm/i.test(TERM);
  // screen and tmux hand on the COLORTERM of the terminal around them, but may round its colours.
  if (isTrue && !STY && !TMUX && !/^(screen|tmux)/.test(TERM)) return 'true';
  return COLORTERM || TMUX || /256color|^tmux/.test(TERM) ? 256 : 16;
}

/** The Linux console and the VT terminals lack the glyphs, whatever the locale says. */
function hasUnicode({ TERM = '', LC_ALL, LC_CTYPE, LANG }: Env, isWindows: boolean): boolean {
  const locale = [LC_ALL, LC_CTYPE, LANG].find(Boolean);
  if (/^(linux|vt\d)/.test(TERM)) return false;
  return locale === undefined ? isWindows : /utf-?8/i.test(locale);
}
