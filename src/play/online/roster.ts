import { InputError } from '../../engine/errors';
import { YOU } from '../../engine/match/versus';
import { foldName, NAME_LIMIT, nameFrom, NO_NAME } from '../../engine/text/names';
import { quote } from '../../engine/text/words';
import { newId } from '../../store/ids';
import type { ServerDatabase } from '../../store/server-database';
import type { Clock } from '../clock';
import { isGuest, type Profile, type Visitor } from './visitor';

/** Changes that come together are told together, so that a crowd costs its onlookers little. */
const TELL_AFTER_MS = 100;
/** Room at the end of a name for the number that makes it unique. */
const NUMBER_ROOM = 4;
const GUEST = 'guest';

/** Who is on a server, and what they are called. */
export class Roster {
  readonly visitors = new Set<Visitor>();

  private isChanged = false;

  constructor(
    private readonly db: ServerDatabase,
    private readonly clock: Clock,
  ) {}

  /** The profile of a key. Its first visit takes the ssh user name, made unique. */
  profileOf(id: string, userName: string): Profile {
    const known = this.reload(id);
    if (known) return known;
    const given = nameFrom(userName, NAME_LIMIT - NUMBER_ROOM);
    const stem = given === '' || isReserved(given) ? 'player' : given;
    let name = stem;
    for (let number = 2; this.db.playerNamed(name); number++) name = `${stem}${number}`;
    this.db.addPlayer(id, name);
    return this.profileOf(id, userName);
  }

  /** The profile of someone without a key, whose name marks them as a guest. */
  newGuest(): Profile {
    let number = 1;
    while (this.named(`${GUEST}-${number}`).length > 0) number++;
    return { id: newId(), name: `${GUEST}-${number}`, games: 0, isNamed: true, isWatchable: true };
  }

  visitorsOf(id: string): Visitor[] {
    return [...this.visitors].filter(({ profile }) => profile.id === id);
  }

  /** The visitors that others can see. */
  get present(): Visitor[] {
    return [...this.visitors].filter(({ frontEnd }) => frontEnd);
  }

  /** Whoever is present under a name. Throws an `InputError` if nobody is. */
  find(name: string): Profile {
    if (name === '') throw new InputError("that needs a player's name");
    const found = this.named(name).find(({ frontEnd }) => frontEnd);
    if (!found) throw new InputError(`nobody called ${quote(name)} is here`);
    return found.profile;
  }

  /** Gives a player with a key a name. Throws an `InputError` if they cannot have it. */
  rename({ id }: Profile, name: string): void {
    if (name === '') throw new InputError('a name cannot be empty');
    if (isReserved(name) || (this.db.playerNamed(name)?.id ?? id) !== id) {
      throw new InputError(`the name ${quote(name)} is taken`);
    }
    this.store(id, () => this.db.rename(id, name));
  }

  /** Throws an `InputError` if that cannot be stored. */
  setWatchable(visitor: Visitor, isWatchable: boolean): void {
    const { profile } = visitor;
    if (isGuest(profile)) visitor.profile = { ...profile, isWatchable };
    else this.store(profile.id, () => this.db.setWatchable(profile.id, isWatchable));
    this.tellChange();
  }

  /** Reads a player's profile afresh, also for each of their visitors. */
  reload(id: string): Profile | undefined {
    const stored = this.db.player(id);
    if (!stored) return undefined;
    const { name, rating, games, isNamed, isWatchable } = stored;
    const profile = { id, name, rating: Math.round(rating), games, isNamed, isWatchable };
    for (const visitor of this.visitorsOf(id)) {
      visitor.profile = profile;
      this.tellChange();
    }
    return profile;
  }

  /** Calls every visitor's watchers, soon. */
  tellChange(): void {
    if (this.isChanged) return;
    this.isChanged = true;
    this.clock.after(TELL_AFTER_MS, () => {
      this.isChanged = false;
      for (const { watchers } of this.visitors) for (const onChange of [...watchers]) onChange();
    });
  }

  private named(name: string): Visitor[] {
    const wanted = foldName(name);
    return [...this.visitors].filter(({ profile }) => foldName(profile.name) === wanted);
  }

  private store(id: string, write: () => void): void {
    try {
      write();
    } catch (cause) {
      throw new InputError('the server cannot store that just now', { cause });
    }
    this.reload(id);
  }
}

/** The game's own words for a player, which would be misread as a name. */
function isReserved(name: string): boolean {
  const folded = foldName(name);
  return folded.startsWith(GUEST) || [YOU, NO_NAME, 'Anyone'].map(foldName).includes(folded);
}
