import { InputError } from '../../engine/errors';
import type { Game } from '../../engine/match/game';
import type { Options } from '../../engine/options/option';
import { checkOption } from '../../engine/options/setup';
import { dealFixingOptions } from '../../engine/options/tables';
import { isObject } from '../../store/json';
import type { DataFolder } from '../../store/folder';
import { History } from '../../store/history';
import { cleanName } from '../../store/names';
import type { Speed, ThemeName } from '../../store/preferences';
import { loadSettings, type Settings, SETTINGS_FILE, storeSettings } from '../../store/settings';
import { ExitSummary } from '../results/exit-summary';
import { Keymap } from './keymap';

/** What a player can choose, by flag or on screen. */
export type Preferences = Pick<Settings, 'theme' | 'speed' | 'name'>;

/** Whoever is at the keyboard: their data folder, and their settings with the flags on top. */
export class Player {
  /** Whether `--name` has said who plays, so that nobody needs to ask. */
  readonly isNamed: boolean;
  readonly history: History;
  readonly keymap: Keymap;
  readonly exitSummary = new ExitSummary();
  private settings: Settings;

  constructor(
    readonly folder: DataFolder,
    flags: Preferences,
  ) {
    const stored = loadSettings(folder);
    const { theme = stored.theme, speed = stored.speed, name = stored.name } = flags;
    this.settings = { ...stored, theme, speed, name };
    this.isNamed = flags.name !== undefined;
    this.history = new History(folder);
    this.keymap = new Keymap(stored.keys);
    for (const { text } of this.keymap.problems) {
      folder.warn(text, `${folder.pathOf(SETTINGS_FILE)}: ${text}`);
    }
  }

  get theme(): ThemeName | undefined {
    return this.settings.theme;
  }

  get speed(): Speed {
    return this.settings.speed ?? 'normal';
  }

  /** Empty until the player has been asked. */
  get name(): string {
    return cleanName(this.settings.name ?? '');
  }

  /** Whether a click above the bottom row releases, instead of only aiming. */
  get clickReleases(): boolean {
    return this.settings.clickReleases ?? false;
  }

  /** Changes settings, now and for later runs. */
  remember(change: Settings): void {
    this.settings = { ...this.settings, ...change };
    storeSettings(this.folder, change);
  }

  /** The options last chosen for a game, without any that it does not take. */
  setupOf(game: Game): Options {
    const stored = this.settings.setups?.[game.id];
    const chosen = Object.entries(isObject(stored) ? stored : {});
    return Object.fromEntries(chosen.filter(([name, value]) => isChoice(game, name, value)));
  }

  /** Stores the options chosen for a game, without those that fix the deal. */
  rememberSetup(game: Game, options: Options): void {
    const chosen = Object.entries(options).filter(([name, value]) => isChoice(game, name, value));
    this.remember({ setups: { ...this.settings.setups, [game.id]: Object.fromEntries(chosen) } });
  }

  /** Whether the first-game guide has yet to be shown for a game. */
  needsGuidance(game: string): boolean {
    return !this.settings.guided?.includes(game);
  }

  /** Notes that the first-game guide has been shown. */
  markGuided(game: string): void {
    if (this.needsGuidance(game)) {
      this.remember({ guided: [...(this.settings.guided ?? []), game] });
    }
  }

  /** Notes that a lesson has been shown; false if it had been before. */
  learn(game: string, lesson: string): boolean {
    const { lessons = [] } = this.settings;
    if (lessons.includes(`${game}/${lesson}`)) return false;
    this.remember({ lessons: [...lessons, `${game}/${lesson}`] });
    return true;
  }
}

function isChoice(game: Game, name: string, value: unknown): boolean {
  try {
    checkOption(game, name, value);
    return !dealFixingOptions(game.setup).includes(name);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
