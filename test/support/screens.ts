import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { WIN, WIN_ARGS, winIn } from './games';
import { ROOT, run, tempFolder } from './process';

export const GAME = '--rows 12 --cols 10 --seed a';
const DAILY_FILE = join(ROOT, 'test/fixtures/unsolved-daily.json');
const DUEL_FILE = join(ROOT, 'test/fixtures/golden/duel.json');

/** From the editor's first frame to a puzzle with a balloon in its sky and two in its queue. */
const PAINTED = ['PUZZLE EDITOR', 'enter pagedown enter right enter', 'released from'];
const VOYAGE = ['Puzzles', 'down down enter', 'Altitude'];
const LADDER = ['Puzzles', '7 enter', 'The ladder'];

/**
 * Every screen: its class, the arguments to start with, and the way there. The way is a text to
 * wait for, then keys to press, then a text again, and so on. `scripts/check-screen.ts` opens each
 * on a pseudo-terminal, and `test/tui/every-screen.test.ts` presses all its keys and buttons.
 */
const AT_HOME = [
  ['SizeScreen', '', 'Rows'],
  ['PlayScreen', GAME, 'u undo', 'enter', '31'],
  ['PlayScreen', `${GAME} --mode storm`, 'Misses left'],
  ['PlayScreen', '--mode puzzle --level 1', 'Puzzle 1:'],
  ['PlayScreen', `${WIN_ARGS} --name Ada`, 'u undo', WIN.moves.join(' '), 'c share'],
  ['PlayScreen', 'lines --seed a', 'u undo'],
  ['PlayScreen', 'breaker --rows 5 --cols 5 --seed a', 'u undo'],
  ['PlayScreen', 'drop --seed a', 'u undo'],
  ['PlayScreen', 'candy --seed a', 'Esc menu', 'enter', '1 of', 'enter', 'u undo'],
  ['NameScreen', 'candy --seed a', 'Esc menu'],
  ['HelpScreen', GAME, 'u undo', '?', '1 of'],
  ['SetupScreen', GAME, 'u undo', 'e', 'Colours'],
  ['ScoresScreen', WIN_ARGS, 'u undo', 's', 'high scores'],
  ['MenuScreen', 'menu', 'Puzzles'],
  ['OptionsScreen', 'menu', 'Puzzles', 'o', 'Theme'],
  ['UnfinishedScreen', 'menu', 'Puzzles', 'r', 'Unfinished games'],
  ['TutorialScreen', 'menu', 'Puzzles', 'i', 'Lesson 1'],
  ['PuzzleMapScreen', '--mode puzzle', '0 of 10'],
  ['CalendarScreen', 'daily', 'Streak'],
  ['ReplayScreen', 'replay', 'Replay'],
  ['ReviewScreen', 'review', 'q quit'],
  ['ReviewWarningScreen', ['review', DAILY_FILE], 'counts as'],
  ['EditorScreen', 'edit', ...PAINTED],
  ['EditorHelpScreen', 'edit', 'PUZZLE EDITOR', '?', 'Making a puzzle'],
  ['TestPlayScreen', 'edit', ...PAINTED, 'p', 'Trying your puzzle'],
  ['SaveScreen', 'edit', ...PAINTED, 's', 'Save in My puzzles'],
  ['ShareScreen', 'edit', ...PAINTED, 'c', 'Share your puzzle'],
  [
    'MyPuzzlesScreen',
    'edit',
    ...PAINTED,
    's',
    'Save in',
    'enter',
    '✓ Saved',
    'y',
    '─ My puzzles ─',
  ],
  ['VoyageStartScreen', 'menu', ...VOYAGE],
  ['CollectionScreen', 'menu', ...VOYAGE, 'down down right enter', 'not held yet'],
  ['LadderScreen', 'menu', ...LADDER],
  ['PastDuelsScreen', 'menu', ...LADDER, 's', 'Your duels'],
  ['DuelHelpScreen', 'menu', ...LADDER, '?', '1 of'],
  ['HostScreen', 'menu', ...LADDER, '7 enter', 'Host a duel'],
  ['JoinScreen', 'menu', ...LADDER, '8 enter', 'Join a duel'],
  ['InvitationScreen', 'duel --host --listen 127.0.0.1 --port 0', '--join'],
  ['VoyageScreen', 'voyage --seed a', 'Sky 1'],
  ['VoyageHelpScreen', 'voyage --seed a', 'Sky 1', '?', '1 of'],
  ['DuelScreen', 'duel --rival 1 --turns --seed a', 'u undo'],
  ['DuelScreen', 'duel --two --seed a', 'p pause'],
  ['ReplayScreen', ['replay', DUEL_FILE], 'q quit'],
].map(([screen, args, ...way]) => ({ screen, args, way }));

/** The same on a server, where bob plays `GAME`. Each begins with the `player` who comes. */
const ON_A_SERVER = [
  ['newcomer', 'WelcomeScreen', '', 'Welcome'],
  ['ada', 'OptionsScreen', 'menu --name ada', 'Lobby', 'o', 'Watching'],
  ['ada', 'LobbyScreen', 'lobby --name ada', 'bob', 'down', 'w watch'],
  ['ada', 'LeadersScreen', 'lobby --name ada', 'bob', 's', 'Ratings'],
  ['ada', 'WatchScreen', 'watch bob --name ada', 'Move'],
].map(([player, screen, args, ...way]) => ({ player, screen, args, way }));

export const SCREENS = [...AT_HOME, ...ON_A_SERVER];

/** Follows the way to a screen, with anything that can `waitFor` a text and `send` keys. */
export async function walk(way, player) {
  for (const [index, step] of way.entries()) {
    if (index % 2 === 0) await player.waitFor(step);
    else player.send(...step.split(' '));
  }
}

let template;

/** A new data folder with a game won and another saved, so that no list is empty. */
export function usedHome() {
  if (!template) {
    template = tempFolder();
    winIn(template, ['--name', 'Ada']);
    run(GAME, { home: template, input: '3\n' });
  }
  const home = tempFolder();
  cpSync(template, home, { recursive: true });
  return home;
}
