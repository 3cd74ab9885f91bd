import { isWithin, type Range } from '../range';
import { defaultOf, type Options } from './option';
import { descriptorsOf, type Setup } from './setup';

/** A number that a game asks for before it starts, such as its rows. */
export interface Question {
  /** The name of its option. */
  readonly name: string;
  readonly label: string;
  readonly range: Range;
  readonly usual: number;
}

/** The answers, by the names of their options. */
export type Answers = Readonly<Record<string, number>>;

/** What a game still has to ask, once some options are given. */
export function questionsOf(setup: Setup, given: Options): Question[] {
  return descriptorsOf(setup, given).flatMap(([name, descriptor]) => {
    const { isAsked, label, range } = descriptor;
    if (!isAsked || !range || name in given) return [];
    return { name, label, range, usual: Number(defaultOf(descriptor, given)) };
  });
}

/** The number that was typed, if it answers the question. */
export function readAnswer({ range }: Question, text: string): number | undefined {
  return /^\d+$/.test(text) && isWithin(Number(text), range) ? Number(text) : undefined;
}
