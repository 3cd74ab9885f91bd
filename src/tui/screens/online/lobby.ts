import type { Cell } from '../../../engine/board/board';
import { refusalOf } from '../../../engine/errors';
import { plural } from '../../../engine/text/words';
import { duel } from '../../../games/duel';
import { usualDuel } from '../../../games/duel/state';
import { cutTo, padTo } from '../../../layout/columns';
import type { Online } from '../../../play/online/online';
import { describeRating, describeWait, type Person } from '../../../play/online/people';
import { type News, type Wish } from '../../../play/online/visitor';
import { newVersusGame } from '../../../play/session/versus';
import { USUAL_FIRST_TO } from '../../../play/table/players';
import type { Canvas } from '../../paint/canvas';
import type { Rect } from '../../paint/geometry';
import type { App, Screen } from '../../screen';
import { arrowsButton, type Button, buttonRows } from '../../widgets/buttons';
import { type Choice, ChoiceList } from '../../widgets/choice-list';
import { drawMoreSigns, drawPage, pageWidth } from '../../widgets/page';
import { type Block, drawStack, gap, type Note, noteBlock } from '../../widgets/stack';
import { balloonBlock } from './balloon';
import { showBanner } from './banner';
import { LeadersScreen } from './leaders';

const [PAGE_WIDTH, LIST_WIDTH, RATING_WIDTH, TITLE_WIDTH] = [76, 49, 7, 21];

/** Who is on the server and what they do, with the ways to duel or watch them. */
export class LobbyScreen implements Screen {
  readonly scope = 'page';
  private readonly list = new ChoiceList();
  private people: Person[];
  private turns: boolean;
  /** What has become of the last wish. */
  private news: string | undefined;
  private readonly stops: (() => void)[];

  /** A `wish` is made as soon as the lobby is in view. */
  constructor(
    private readonly app: App,
    private readonly online: Online,
    private wish?: Wish,
  ) {
    this.turns = (wish ?? online.wish)?.turns ?? 'turns' in app.player.setupOf(duel);
    this.people = online.people;
    this.stops = [
      online.setActivity('is in the lobby'),
      online.onLobbyChange(() => this.refresh(), app.context.supervisor),
    ];
    const wanted = (wish ?? online.wish)?.challenges?.id;
    this.list.selected =
      1 +
      this.people.findIndex(({ profile, offer }) =>
        wanted ? profile.id === wanted : offer?.challenges,
      );
  }

  buttons(): Button[] {
    const { app, online, person } = this;
    const pace = this.turns ? 'play live' : 'take turns';
    return [
      app.button('act', this.verbFor(person), () => this.choose(person), { isMain: true }),
      ...(online.wish
        ? [app.button('playRival', 'play a rival meanwhile', () => this.playRival())]
        : []),
      ...((online.wish ?? person?.offer ?? person?.isBusy)
        ? []
        : [arrowsButton(app.player.keymap, pace, () => this.step({ row: 0, col: 1 }))]),
      ...(person?.offer?.challenges
        ? [app.button('decline', 'decline', () => online.decline(person.profile))]
        : []),
      ...(person
        ? [app.button('spectate', 'watch', () => this.watch(person), { isHidden: person.isBusy })]
        : []),
      app.button('scores', 'leaders', () => app.open(new LeadersScreen(app, online))),
      app.button('options', 'options', () => app.show({ kind: 'options' }), { isHidden: true }),
      app.button('menu', 'menu', () => app.show({ kind: 'menu' }), {
        isHidden: app.screens.length > 1,
      }),
      ...app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { online, list, news } = this;
    const buttons = this.buttons();
    // The page keeps its height as buttons come and go, so that nothing moves under the pointer.
    const height =
      Math.max(18, canvas.height - 12) -
      buttonRows(buttons, pageWidth(canvas, PAGE_WIDTH) + 2).length;
    const inside = drawPage(canvas, { title: 'Lobby', buttons, height, width: PAGE_WIDTH });
    const status: Note = online.wish
      ? { text: describeWait(online.wish), tone: 'accent' }
      : { text: news ?? '', tone: 'bad' };
    const footer = noteBlock(canvas, inside, status, { isCentered: true, bold: true });
    const body = { ...inside, height: inside.height - Math.max(1, footer.height) };
    const width = Math.min(LIST_WIDTH, inside.width);
    const titleWidth = Math.min(TITLE_WIDTH, width >> 1);
    list.draw(canvas, { ...body, width }, this.choices(titleWidth - RATING_WIDTH), titleWidth);
    if (this.people.length === 0 && body.height > 6) {
      canvas.text(body.x, body.y + 4, cutTo('Nobody else is here yet.', width), {
        ink: canvas.look.palette.dim,
      });
    }
    drawMoreSigns(canvas, inside, list.range, (by) => this.step({ row: by, col: 0 }));
    const beside = { ...body, x: body.x + width + 1, width: body.width - width - 1 };
    if (beside.width >= 18) this.drawCard(canvas, beside);
    footer.draw(body.y + body.height);
  }

  step({ row, col }: Cell): void {
    this.list.select(this.list.selected + row, 1 + this.people.length);
    if (col === 0 || this.online.wish) return;
    this.turns = !this.turns;
    this.app.player.rememberSetup(duel, usualDuel(this.turns));
  }

  /** Shows a refusal. A challenge is in the list, and the selection stays where it is. */
  hear(news: Extract<News, { text: string }>): void {
    this.news = news.kind === 'refusal' ? news.text : undefined;
    this.refresh();
  }

  onShown(): void {
    if (this.wish) this.ask(this.wish);
    this.wish = undefined;
  }

  onClosed(): void {
    for (const stop of this.stops) stop();
    this.online.leaveLobby();
  }

  /** The person who is selected, unless the first row is. */
  private get person(): Person | undefined {
    return this.list.selected > 0 ? this.people[this.list.selected - 1] : undefined;
  }

  /** The selection stays with its person. If they have left, it goes to the first row, and not to someone else. */
  private refresh(): void {
    const id = this.person?.profile.id;
    this.people = this.online.people;
    this.list.selected = 1 + this.people.findIndex(({ profile }) => profile.id === id);
    if (this.app.screens.at(-1) === this) this.app.redraw();
  }

  private choices(nameWidth: number): Choice[] {
    const anyone = {
      heading: `Duel ${(this.person?.offer?.turns ?? this.turns) ? 'by turns' : 'live'}, first to ${USUAL_FIRST_TO}`,
      title: 'Anyone',
      detail: 'the next who asks',
      run: () => this.choose(undefined),
    };
    const rows = this.people.map((person, index): Choice => {
      const { name, rating, games } = person.profile;
      return {
        heading: index === 0 ? `${plural(this.people.length, 'other')} here` : undefined,
        title: `${padTo(cutTo(name, nameWidth), nameWidth)} ${games > 0 ? (rating ?? '') : ''}`,
        detail: person.doing,
        isUrgent: person.offer !== undefined,
        run: () => this.choose(person),
      };
    });
    return [anyone, ...rows];
  }

  private isWaitedFor(person: Person | undefined): boolean {
    const { wish } = this.online;
    return wish !== undefined && wish.challenges?.id === person?.profile.id;
  }

  private verbFor(person: Person | undefined): string {
    if (this.isWaitedFor(person)) return 'stop waiting';
    if (!person) return 'find a duel';
    if (person.isBusy) return 'watch';
    return person.offer ? 'accept' : 'challenge';
  }

  private choose(person: Person | undefined): void {
    if (this.isWaitedFor(person)) this.online.withdraw();
    else if (person?.isBusy) this.watch(person);
    else this.ask({ turns: person?.offer?.turns ?? this.turns, challenges: person?.profile });
  }

  private watch({ profile }: Person): void {
    this.app.show({ kind: 'watch', player: profile });
  }

  private ask(wish: Wish): void {
    const refusal = refusalOf(() => this.online.ask(wish));
    this.news = refusal && `Sorry, ${refusal}.`;
  }

  private playRival(): void {
    const { app, turns } = this;
    app.show(newVersusGame(app.context, duel, usualDuel(turns), undefined, USUAL_FIRST_TO));
    showBanner(app, 'When your opponent comes, this duel is saved for later.');
  }

  /** The selected person, or else the player themselves. */
  private drawCard(canvas: Canvas, area: Rect): void {
    const { person, online } = this;
    const { profile } = person ?? online;
    const line = (note: Note, bold = false): Block =>
      noteBlock(canvas, area, note, { isCentered: true, bold });
    drawStack(canvas, area, [
      gap(),
      balloonBlock(canvas, area, profile.name, 5),
      line({ text: person ? '' : 'You are', tone: 'dim' }),
      line({ text: profile.name, tone: 'accent' }, true),
      gap(),
      line({ text: describeRating(profile) }),
      line({ text: profile.isWatchable ? '' : 'Watching is off.', tone: 'dim' }),
    ]);
  }
}
