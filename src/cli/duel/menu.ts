import { InputError } from '../../engine/errors';
import { duel } from '../../games/duel';
import { RIVALS } from '../../games/duel/rivals/rivals';
import { DUEL } from '../../games/duel/setup';
import { usualDuel } from '../../games/duel/state';
import { connect } from '../../play/duel/connect';
import type { NetworkRequest } from '../../play/duel/link';
import type { PlayContext } from '../../play/play-context';
import { ladderOf, nextRivalOf } from '../../play/results/ladder';
import { describeResults } from '../../play/results/ladder-words';
import type { Route } from '../../play/session/route';
import { drawSeed } from '../../play/session/seeds';
import { newVersusGame } from '../../play/session/versus';
import { print } from '../output';
import type { Prompt } from '../plain/prompt';

const options = usualDuel(true);

const AT_HOME = 'host to wait for a friend, or join and the address that a friend gave you';
const ON_A_SERVER = 'or lobby for the others who are here';

/** Lists the ways to duel in plain play, and reads a choice; undefined for any other answer. */
export async function chooseDuel(context: PlayContext, prompt: Prompt): Promise<Route | undefined> {
  const ladder = ladderOf(RIVALS, context.player.history.recordsOf(DUEL).tally);
  print(
    context,
    ...ladder.map(({ rival: { level, name, character }, ...results }) => {
      return `${level}. ${name} ${character}: ${describeResults(results)}.`;
    }),
    `Type a rival's number; ${nextRivalOf(ladder).name} is next. Or type two for two people at this keyboard, ${context.online ? ON_A_SERVER : AT_HOME}.`,
  );
  const [word, ...rest] = (await prompt.next()).line.split(/\s+/);
  const choice = word.toLowerCase();
  if (choice === 'lobby' && context.online) return { kind: 'lobby' };
  if (choice === 'host') {
    return tryToConnect(context, { role: 'host', options, seed: drawSeed(duel, options) });
  }
  if (choice === 'join' && rest.length > 0) {
    return tryToConnect(context, { role: 'guest', address: rest.join(' '), needsTurns: true });
  }
  const step = ladder.find(({ rival }) =>
    [`${rival.level}`, rival.name.toLowerCase()].includes(choice),
  );
  const opponent = choice === 'two' ? 'person' : step?.rival.level;
  return opponent ? newVersusGame(context, duel, options, opponent) : undefined;
}

/** A mistyped code or a busy port is said in a line, and leads back to the menu. */
async function tryToConnect(
  context: PlayContext,
  request: NetworkRequest,
): Promise<Route | undefined> {
  try {
    return await connect(context, request);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    print(context, `Sorry, ${error.message}.`);
    return undefined;
  }
}
