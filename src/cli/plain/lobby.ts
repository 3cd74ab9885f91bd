import { InputError, refusalOf } from '../../engine/errors';
import { duel } from '../../games/duel';
import { usualDuel } from '../../games/duel/state';
import type { Online } from '../../play/online/online';
import { describeRating, describeWait } from '../../play/online/people';
import type { News, Profile, Wish } from '../../play/online/visitor';
import type { PlayContext } from '../../play/play-context';
import type { Route } from '../../play/session/route';
import { newVersusGame } from '../../play/session/versus';
import { printLeaders } from '../leaders';
import { print } from '../output';
import type { Prompt } from './prompt';

const HELP =
  'Type online to duel the next who asks; challenge, accept, decline or watch with a name; who; leaders; or hide or show, for spectators.';

/** A server's lobby, in lines. Plain play duels by turns. */
export class PlainLobby {
  /** The next place that a line has chosen. */
  private chosen: Route | undefined;

  private readonly commands: Partial<Record<string, (name: string) => void>> = {
    online: () => this.ask({ turns: true }),
    challenge: (name) => this.ask({ turns: true, challenges: this.online.find(name) }),
    accept: (name) => this.ask({ turns: true, challenges: this.challenger(name) }),
    decline: (name) => this.online.decline(this.challenger(name)),
    stop: () => this.online.withdraw(),
    rival: () => (this.chosen = newVersusGame(this.context, duel, usualDuel(true), undefined)),
    watch: (name) => (this.chosen = { kind: 'watch', player: this.online.find(name) }),
    who: () => this.list(),
    leaders: () => printLeaders(this.context, this.online.leaders),
    hide: () => this.allowWatching(false),
    show: () => this.allowWatching(true),
  };

  constructor(
    private readonly context: PlayContext,
    private readonly online: Online,
    private readonly prompt: Prompt,
  ) {}

  /** Resolves to what the player has chosen next; to nothing if they quit, or if `news` brings a duel. */
  async run(wish: Wish | undefined, news: () => Promise<News>): Promise<Route | undefined> {
    const { context, online, prompt } = this;
    const leave = online.setActivity('is in the lobby');
    try {
      let next = news();
      if (wish) this.tryTo(() => this.ask(wish));
      else this.introduce();
      while (!this.chosen) {
        // A script's moves wait for its duel, and are of no use without one.
        const isScript = !context.terminal.stdin.isTTY;
        const input = await prompt.nextUnless(next, !online.wish && !wish);
        if (input?.action === 'quit') return undefined;
        if (input?.action === 'menu') return { kind: 'menu' };
        if (input) {
          this.obey(input.line);
          continue;
        }
        const { kind } = await next;
        if (kind === 'duel') return undefined;
        prompt.hasFailed ||= isScript && kind === 'refusal' && wish !== undefined;
        if (prompt.hasFailed) return undefined;
        next = news();
      }
      return this.chosen;
    } finally {
      leave();
      online.leaveLobby();
    }
  }

  private introduce(): void {
    const { profile } = this.online;
    print(this.context, `The lobby. You are ${profile.name}. ${describeRating(profile)}`);
    this.list();
    print(this.context, `${HELP} ${this.prompt.waysOut}`);
  }

  private list(): void {
    const lines = this.online.people.map(
      ({ profile: { name, rating, games }, doing }) =>
        `${name}${games > 0 ? `, rated ${rating ?? ''},` : ''} ${doing}.`,
    );
    print(this.context, ...(lines.length > 0 ? lines : ['Nobody else is here.']));
  }

  private obey(line: string): void {
    const [word] = line.split(/\s/, 1);
    const name = word.toLowerCase();
    const command = Object.hasOwn(this.commands, name) ? this.commands[name] : undefined;
    if (command) this.tryTo(() => command(line.slice(word.length).trim()));
    else print(this.context, `${HELP} ${this.prompt.waysOut}`);
  }

  private tryTo(run: () => void): void {
    const refusal = refusalOf(run);
    if (refusal) print(this.context, `Sorry, ${refusal}.`);
  }

  private ask(wish: Wish): void {
    const { context, online } = this;
    online.ask(wish);
    if (!online.wish) return;
    const meanwhile = context.terminal.stdin.isTTY
      ? ' Type rival to play the computer meanwhile, or stop.'
      : '';
    print(context, describeWait(wish) + meanwhile);
  }

  /** The challenger of that name; without a name, the first. */
  private challenger(name: string): Profile {
    const wanted = name === '' ? undefined : this.online.find(name);
    const found = this.online.people.find(
      ({ profile, offer }) => offer?.challenges && profile.id === (wanted ?? profile).id,
    );
    if (!found) {
      throw new InputError(`${wanted?.name ?? 'nobody'} has ${wanted ? 'not ' : ''}challenged you`);
    }
    return found.profile;
  }

  private allowWatching(isWatchable: boolean): void {
    this.online.setWatchable(isWatchable);
    print(this.context, `${isWatchable ? 'Others' : 'Nobody'} can watch your games.`);
  }
}
