import type { Cell } from '../../../../engine/board/board';
import type { Rival } from '../../../../engine/match/versus';
import { duel } from '../../../../games/duel';
import { RIVALS } from '../../../../games/duel/rivals/rivals';
import { DUEL } from '../../../../games/duel/setup';
import { type DuelOptions, usualDuel } from '../../../../games/duel/state';
import { view } from '../../../../games/duel/view';
import { padTo } from '../../../../layout/columns';
import { ladderOf, type LadderStep, nextRivalOf } from '../../../../play/results/ladder';
import { describeResults } from '../../../../play/results/ladder-words';
import { newVersusGame, type Opponent } from '../../../../play/session/versus';
import { USUAL_FIRST_TO } from '../../../../play/table/players';
import { drawPicture } from '../../../art/picture';
import { characterOf } from '../../../art/rivals/characters';
import { faceBlock } from '../../../art/rivals/face';
import type { Canvas } from '../../../paint/canvas';
import type { Rect } from '../../../paint/geometry';
import type { App, Screen } from '../../../screen';
import { arrowsButton, type Button } from '../../../widgets/buttons';
import { type Choice, ChoiceList } from '../../../widgets/choice-list';
import { drawPage } from '../../../widgets/page';
import { type Block, drawStack, gap, type Note, noteBlock } from '../../../widgets/stack';
import { DuelHelpScreen } from './help';
import { HostScreen } from './host';
import { JoinScreen } from './join';
import { PastDuelsScreen } from './past-duels';

const LIST_WIDTH = 38;
const TITLE_WIDTH = 13;

/** A way to play. */
interface Way extends Choice {
  readonly about: string;
  readonly rival?: Rival;
}

/** The ladder of rivals with the record against each, and the ways to play with a friend. */
export class LadderScreen implements Screen {
  readonly scope = 'page';
  private readonly choices: Way[];
  private readonly list = new ChoiceList();
  private turns: boolean;

  constructor(private readonly app: App) {
    const { player } = app;
    this.turns = 'turns' in player.setupOf(duel);
    const ladder = ladderOf(RIVALS, player.history.recordsOf(DUEL).tally);
    this.list.selected = nextRivalOf(ladder).level - 1;
    this.choices = [
      ...ladder.map((step) => this.rivalChoice(step)),
      {
        heading: 'With a friend',
        title: 'Two players',
        detail: 'at this keyboard',
        about: 'One takes the letters on the left, and one the arrows. The mouse plays either sky.',
        run: () => this.start('person'),
      },
      ...(app.context.online ? [this.lobbyWay()] : this.networkWays()),
    ];
  }

  buttons(): Button[] {
    const { app } = this;
    const pace = this.turns ? 'play live' : 'take turns';
    return [
      app.button('act', 'play', () => this.choices[this.list.selected].run(), { isMain: true }),
      arrowsButton(app.player.keymap, pace, () => this.step({ row: 0, col: 1 })),
      app.button('scores', 'past duels', () => app.open(new PastDuelsScreen(app))),
      app.button('help', 'rules', () => app.open(new DuelHelpScreen(app))),
      ...app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const title = this.turns ? 'Duel, by turns' : 'Duel, live';
    const inside = drawPage(canvas, { title, buttons: this.buttons(), height: 15, width: 72 });
    const width = Math.min(LIST_WIDTH, inside.width);
    this.list.draw(canvas, { ...inside, width }, this.choices, TITLE_WIDTH);
    const beside = { ...inside, x: inside.x + width + 2, width: inside.width - width - 2 };
    if (beside.width >= 18) this.drawAbout(canvas, beside);
  }

  step({ row, col }: Cell): void {
    this.number(this.list.selected + row);
    if (col === 0) return;
    this.turns = !this.turns;
    this.app.player.rememberSetup(duel, this.options);
  }

  number(index: number): void {
    this.list.select(index, this.choices.length);
  }

  private get options(): Partial<DuelOptions> {
    return usualDuel(this.turns);
  }

  private start(opponent: Opponent): void {
    this.app.show(newVersusGame(this.app.context, duel, this.options, opponent, USUAL_FIRST_TO));
  }

  private rivalChoice(step: LadderStep): Way {
    const { rival, won, wonWithHelp } = step;
    const star = won > wonWithHelp ? '★' : won > 0 ? '☆' : ' ';
    const help = wonWithHelp > 0 ? ` ${wonWithHelp} of your wins had undo or tips.` : '';
    return {
      heading: rival.level === 1 ? 'The ladder' : undefined,
      title: `${rival.level} ${padTo(rival.name, 8)}${star}`,
      detail: describeResults(step),
      about: `${rival.name} ${rival.character}.${help}`,
      rival,
      run: () => this.start(rival.level),
    };
  }

  private networkWays(): Way[] {
    const { app } = this;
    return [
      {
        title: 'Host',
        detail: 'over the network',
        about: 'Opens a port on this computer, and gives you one line to send to a friend.',
        run: () => app.open(new HostScreen(app, this.options)),
      },
      {
        title: 'Join',
        detail: 'a friend who hosts',
        about: 'Paste the line that your friend has sent you.',
        run: () => app.open(new JoinScreen(app)),
      },
    ];
  }

  private lobbyWay(): Way {
    return {
      title: 'Lobby',
      detail: 'the others who are here',
      about: 'Duel the next who asks, or challenge anyone on this server.',
      run: () => this.app.show({ kind: 'lobby' }),
    };
  }

  private drawAbout(canvas: Canvas, area: Rect): void {
    const { rival, about } = this.choices[this.list.selected];
    const line = (note: Note): Block => noteBlock(canvas, area, note, { isCentered: true });
    const balloons = (y: number): void =>
      drawPicture(
        canvas,
        { ...area, y: y + 1, height: 5 },
        { ...view.art, picture: [[1, 0, 3]] },
        4,
      );
    const picture = rival
      ? [
          faceBlock(canvas, area, { rival, mood: 'calm' }, 2),
          line({ text: characterOf(rival).says.greeting[0], tone: 'accent' }),
        ]
      : [{ height: 6, dropOrder: 2, draw: balloons }];
    drawStack(canvas, area, [gap(), ...picture, gap(), line({ text: about })]);
  }
}
