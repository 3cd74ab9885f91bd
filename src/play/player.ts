import type { DataFolder } from '../store/folder';
import type { Settings } from '../store/formats';
import { loadSettings, storeSettings } from '../store/settings';
import type { Speed, ThemeName } from '../store/preferences';

/** What a player can choose, by flag or on screen. */
export interface Preferences {
  readonly theme?: ThemeName;
  readonly speed?: Speed;
  readonly name?: string;
}

/** Whoever is at the keyboard: their data folder, and their settings with the flags on top. */
export class Player {
  /** Whether `--name` has said who plays, so that nobody needs to ask. */
  readonly isNamed: boolean;
  private settings: Settings;

  constructor(
    readonly folder: DataFolder,
    flags: Preferences,
  ) {
    const stored = loadSettings(folder);
    const { theme = stored.theme, speed = stored.speed, name = stored.name } = flags;
    this.settings = { ...stored, theme, speed, name };
    this.isNamed = flags.name !== undefined;
  }

  get theme(): ThemeName | undefined {
    return this.settings.theme;
  }

  get speed(): Speed {
    return this.settings.speed ?? 'normal';
  }

  /** Empty until the player has given one. */
  get name(): string {
    return this.settings.name ?? '';
  }

  /** Changes settings, now and for later runs. */
  remember(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    storeSettings(this.folder, change);
  }

  needsGuidance(game: string): boolean {
    return !this.settings.guided?.includes(game);
  }

  markGuided(game: string): void {
    if (this.needsGuidance(game)) {
      this.remember({ guided: [...(this.settings.guided ?? []), game] });
    }
  }
}
