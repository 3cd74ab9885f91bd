/** The names that `--theme` and the settings take. */
export const THEME_NAMES = ['dark', 'light', 'high-contrast', 'no-color', 'classic'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];
