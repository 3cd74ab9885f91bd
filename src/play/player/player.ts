import { isObject } from '../../engine/arguments';
import { refusalOf } from '../../engine/errors';
import type { Game } from '../../engine/match/game';
import type { Options } from '../../engine/options/option';
import { dealFixingOptions } from '../../engine/options/score-tables';
import { cleanName, NO_NAME } from '../../engine/text/names';
import type { Speed, ThemeName } from '../../layout/preferences';
import { takesOption } from '../../store/decode-game';
import type { DataFolder } from '../../store/folder';
import { type Settings, SettingsFile } from '../../store/settings';
import { History } from '../scores/history';
import { Keymap } from './keymap';

/** What a player can choose, by flag or on screen. */
export type Preferences = Pick<Settings, 'theme' | 'speed' | 'name'>;

/** A name that is kept elsewhere than in the settings, as a server keeps it. */
export interface Account {
  readonly name: string;
  /** Throws an `InputError` that says why the name cannot be had. */
  rename(name: string): void;
}

/** Whoever is at the keyboard: their data folder, and their settings with the flags on top. */
export class Player {
  /** Whether `--name` or an account has said who plays, so that nobody needs to ask. */
  readonly isNamed: boolean;
  readonly history: History;

  readonly keymap: Keymap;

  private readonly file: SettingsFile;
  private settings: Settings;
  private hasStoredName: boolean;

  constructor(
    readonly folder: DataFolder,
    flags: Preferences,
    private readonly account?: Account,
  ) {
    if (flags.name !== undefined) account?.rename(flags.name);
    this.file = new SettingsFile(folder);
    const stored = this.file.values;
    const { theme = stored.theme, speed = stored.speed, name = stored.name } = flags;
    this.settings = { ...stored, theme, speed, name };
    this.isNamed = (flags.name ?? account) !== undefined;
    this.hasStoredName = ![NO_NAME, ''].includes(cleanName(stored.name ?? ''));
    this.history = new History(folder);

    this.keymap = new Keymap(stored.keys);
    for (const { name, text } of this.keymap.problems) {
      this.file.report(name === undefined ? 'keys' : `keys.${name}`, text);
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
    return this.account?.name ?? cleanName(this.settings.name ?? '');
  }

  /** Whether a click above the bottom row releases, instead of only aiming. */
  get clickReleases(): boolean {
    return this.settings.clickReleases ?? false;
  }

  /** Whether the time taken is shown during play. */
  get showsClock(): boolean {
    return this.settings.clock ?? false;
  }

  /** Changes settings, now and for later runs. */
  remember(change: Settings): void {
    this.settings = { ...this.settings, ...change };
    this.hasStoredName ||= change.name !== undefined;
    this.file.store(change);
  }

  /** Takes another name; false, with a warning, if it cannot be had. */
  rename(name: string): boolean {
    return this.warnIfRefused(() =>
      this.account ? this.account.rename(name) : this.remember({ name }),
    );
  }

  /** Does something that may throw an `InputError`, which is then a warning. False if it was. */
  warnIfRefused(run: () => void): boolean {
    const refusal = refusalOf(run);
    if (refusal) this.folder.onWarning(refusal);
    return !refusal;
  }

  /** Remembers the name of `--name` if none is known. A guest's name replaces nobody's. */
  rememberFirstName(): void {
    if (this.isNamed && !this.hasStoredName) this.remember({ name: this.name });
  }

  /** The options last chosen for a game, without any that it does not take. */
  setupOf(game: Game): Options {
    const chosen = this.storedSetup(game).filter(([name, value]) => isChoice(game, name, value));
    return Object.fromEntries(chosen);
  }

  /** Stores the options chosen for a game, without those that fix the deal. */
  rememberSetup(game: Game, options: Options): void {
    const chosen = Object.entries(options).filter(([name, value]) => isChoice(game, name, value));
    // These may be the options of a later release.
    const unknown = this.storedSetup(game).filter(([name]) => !(name in game.setup.options));
    const setup = Object.fromEntries([...unknown, ...chosen]);
    this.remember({ setups: { ...this.settings.setups, [game.id]: setup } });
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

  private storedSetup(game: Game): [string, unknown][] {
    const stored = this.settings.setups?.[game.id];
    return Object.entries(isObject(stored) ? stored : {});
  }
}

function isChoice(game: Game, name: string, value: unknown): boolean {
  return takesOption(game, name, value) && !dealFixingOptions(game.setup).includes(name);
}
