// What host and guest say to each other, one JSON object a line. docs/duel.md describes the protocol.
import * as v from 'valibot';
import { duel } from '../../../games/duel';

/** Names the protocol and the rules in the TLS handshake, so that only equal versions connect. */
export const PROTOCOL = `balloon-bash/1.${duel.revision}`;

/** A seed of this length fits into a message, even if JSON escapes every character of it. */
export const LONGEST_SEED = 256;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const ping = v.object({ kind: v.literal('ping') });
const bye = v.object({ kind: v.literal('bye') });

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
  }),
  v.object({ kind: v.literal('move'), index: count, side: v.picklist(['a', 'b']), col: count }),
  v.object({ kind: v.literal('state'), isPaused: v.boolean(), wantsRematch: v.boolean() }),
  v.object({ kind: v.literal('refusal'), cause: v.picklist(['taken', 'live']) }),
  ping,
  bye,
]);

export type GuestMessage = v.InferOutput<typeof FROM_GUEST>;
export type HostMessage = v.InferOutput<typeof FROM_HOST>;

/** One connection, as whole messages that have been validated. */
export interface Channel<In, Out> {
  onMessage: (message: In) => void;
  /** The connection is gone. A fault, such as "an oversized message", is what the other side sent. */
  onClose: (fault?: string) => void;
  send(message: Out): void;
  /** Closes once all is sent. Messages that are on their way still arrive. */
  end(): void;
}
