import type { Online } from '../../play/online/online';
import { describeRating } from '../../play/online/people';
import { takeSeat } from '../../play/online/take-seat';
import type { News } from '../../play/online/visitor';
import type { PlayContext } from '../../play/play-context';
import type { Route } from '../../play/session/route';
import { PlainLobby } from './lobby';
import type { Prompt } from './prompt';
import { watchPlayer } from './watch';

/** Plain play on a server. It tells the news, and leads to a duel as soon as there is one. */
export class PlainOnline {
  private isDuelReady = true;
  private onNews: ((news: News) => void) | undefined;
  /** The place that is open. */
  private route: Route | undefined;

  constructor(
    private readonly context: PlayContext,
    private readonly online: Online,
    private readonly prompt: Prompt,
  ) {
    const { name, isNamed } = online.profile;
    if (!isNamed && context.player.rename(name)) {
      this.say(`You are ${name} here. --name changes that.`);
    }
    if (online.isGuest) this.say(`You are ${name}. ${describeRating(online.profile)}`);
    online.beginPlay({ isPlain: true, hear: (news) => this.hear(news) }, context.supervisor);
  }

  /** The place to open: a duel that waits, or else the one that was chosen. */
  next(chosen: Route | undefined): Route | undefined {
    const duel = this.isDuelReady ? takeSeat(this.context) : undefined;
    if (this.isDuelReady && !duel && this.online.isAwaited) {
      this.say('Your live duel is waiting, and needs the screen: come with ssh -t.');
    }
    this.isDuelReady = false;
    return (this.route = duel ?? chosen);
  }

  open(route: Extract<Route, { kind: 'lobby' | 'watch' }>): Promise<Route | undefined> {
    const { context, online, prompt } = this;
    if (route.kind === 'watch') return watchPlayer(context, online, route.player, prompt);
    const news = (): Promise<News> => new Promise((resolve) => (this.onNews = resolve));
    return new PlainLobby(context, online, prompt).run(route.wish, news);
  }

  private hear(news: News): void {
    const { route } = this;
    const isInLobby = route?.kind === 'lobby';
    if (news.kind === 'challenge') {
      this.say(`${news.text} Type ${isInLobby ? '' : 'lobby, and there '}accept or decline.`);
    } else if (news.kind === 'refusal') this.say(news.text);
    else {
      this.isDuelReady = true;
      if (route && 'session' in route && route.session.rival) route.session.leave();
      else if (!isInLobby) this.say('Your duel is waiting. Type lobby to go to it.');
    }
    this.onNews?.(news);
  }

  /** A script's output stays what it is at home. */
  private say(line: string): void {
    this.context.terminal.stderr.write(`${line}\n`);
  }
}
