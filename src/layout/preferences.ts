/** The names that `--theme` and the settings take. */
export const THEME_NAMES = ['dark', 'light', 'high-contrast', 'no-color', 'classic'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** The speeds, slowest first. */
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];
