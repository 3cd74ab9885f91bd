// What host and guest say to each other, one JSON object a line. docs/duel.md describes the protocol.
import * as v from 'valibot';
import { isWithin } from '../../../engine/range';
import { duel } from '../../../games/duel';
import { FIRST_TO } from '../../table/players';

/** Names the protocol and the rules in the TLS handshake, so that only equal versions connect. */
export const PROTOCOL = `balloon-bash/2.${duel.revision}`;

/** A seed of this length fits into a message, even if JSON escapes every character of it. */
export const LONGEST_SEED = 256;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ping = v.object({ kind: v.literal('ping') });
/** A player leaves, or with `isFault` hangs up over something that the other side has sent. */
const bye = v.object({ kind: v.literal('bye'), isFault: v.optional(v.boolean()) });

/** What a guest may send. */
export const FROM_GUEST = v.variant('kind', [
  // Opens every connection. The token tells a guest who comes back from a third player.
  v.object({
    kind: v.literal('hello'),
    token: v.string(),
    name: v.string(),
    needsTurns: v.boolean(),
    round: count,
    movesKnown: count,
  }),
  // `number` counts the guest's own moves in the round, so that one that is sent again is known.
  v.object({ kind: v.literal('release'), round: count, number: count, col: count }),
  v.object({ kind: v.literal('ready') }),
  v.object({ kind: v.literal('pause'), isPaused: v.boolean() }),
  v.object({ kind: v.literal('rematch'), round: count }),
  ping,
  bye,
]);

/** What a host may send. */
export const FROM_HOST = v.variant('kind', [
  // Answers a hello, and opens each new round. Rounds count from 1.
  v.object({
    kind: v.literal('round'),
    round: count,
    name: v.string(),
    seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED)),
    options: v.object({ rows: count, cols: count, turns: v.optional(v.boolean()) }),
    firstTo: v.optional(
      v.pipe(
        count,
        v.check((rounds) => isWithin(rounds, FIRST_TO)),
      ),
    ),
  }),
  // `at` is the time of a live round at which the host made the move.
  v.object({
    kind: v.literal('move'),
    index: count,
    side: v.picklist(['a', 'b']),
    col: count,
    at: v.optional(count),
  }),
  v.object({
    kind: v.literal('state'),
    isReady: v.boolean(),
    isPaused: v.boolean(),
    wantsRematch: v.boolean(),
  }),
  v.object({ kind: v.literal('refusal'), cause: v.picklist(['taken', 'live']) }),
  ping,
  bye,
]);

export type Bye = v.InferOutput<typeof bye>;
export type GuestMessage = v.InferOutput<typeof FROM_GUEST>;
export type HostMessage = v.InferOutput<typeof FROM_HOST>;

/** One connection, as whole messages that have been validated. */
export interface Channel<In, Out> {
  onMessage: (message: In) => void;
  /**
   * The connection is gone. A fault, such as "an oversized message", is what the other side sent.
   * `cutMs` is how long ago the other side will have given it up, if this program was stopped meanwhile.
   */
  onClose: (fault?: string, cutMs?: number) => void;
  send(message: Out): void;
  /** Closes once all is sent. Messages that are on their way still arrive. */
  end(): void;
}
