import type { Rival } from '../../../engine/match/versus';
import type { Expression } from './features';

/** How a rival feels. All but `calm` come with something to say. */
export type Mood = 'calm' | 'greeting' | 'gloating' | 'shocked' | 'worried' | 'won' | 'lost';

/** A round puff of a cloud: its middle and its radius, where the cloud is 3 wide and 2 high. */
type Puff = readonly [x: number, y: number, radius: number];

/** How a rival looks and talks. */
export interface Character {
  /** The balloon colour that its cloud takes, and how pale it is, from -1 to 1. */
  readonly color: number;
  readonly paleness: number;
  readonly puffs: readonly Puff[];
  /** Its face while nothing happens. */
  readonly calm: Expression;
  /** What hangs under its cloud, and the balloon colour of that. */
  readonly weather: readonly [text: string, color: number];
  readonly place: 'sky' | 'storm';
  readonly says: Readonly<Record<Exclude<Mood, 'calm'>, readonly string[]>>;
}

const BELLY: readonly Puff[] = [
  [-0.45, 0.35, 0.65],
  [0, 0.2, 0.8],
  [0.45, 0.35, 0.65],
];

const CHARACTERS: readonly Character[] = [
  {
    color: 8,
    paleness: 0.4,
    puffs: [
      ...BELLY,
      [-0.85, 0.42, 0.48],
      [0.85, 0.42, 0.48],
      [-0.4, -0.2, 0.58],
      [0.35, -0.25, 0.62],
    ],
    calm: ['sleepy', 'small'],
    weather: ['z  z  z', 8],
    place: 'sky',
    says: {
      greeting: ['Oh, is it time?', 'I was dreaming.'],
      gloating: ['Did I do that?', 'Ooh, pretty!', 'Oops. Sorry!'],
      shocked: ["I'm awake!", 'Eep!', 'Are those mine?'],
      worried: ['It is so full.', 'Oh dear, oh dear.'],
      won: ['I won? Really?'],
      lost: ['Time for a nap.'],
    },
  },
  {
    color: 6,
    paleness: 0.3,
    puffs: [...BELLY, [-1, 0.5, 0.48], [1, 0.45, 0.5], [-0.45, -0.28, 0.66], [0.48, -0.1, 0.55]],
    calm: ['open', 'smile'],
    weather: ['~ ~~ ~~~ ~', 6],
    place: 'sky',
    says: {
      greeting: ['Lovely day for it!', 'No plans, just pops.'],
      gloating: ['Wheee!', 'Easy breezy!', 'These are for you!'],
      shocked: ['Hey!', 'How did you do that?', 'That was chilly.'],
      worried: ['A bit stuffy here.', 'I need some air.'],
      won: ['What a breeze!'],
      lost: ['Blown away!'],
    },
  },
  {
    color: 7,
    paleness: 0.3,
    puffs: [
      ...BELLY,
      [-0.9, 0.3, 0.6],
      [1.05, 0.6, 0.4],
      [1.1, -0.05, 0.36],
      [-0.3, -0.3, 0.68],
      [0.55, -0.35, 0.55],
    ],
    calm: ['keen', 'smirk'],
    weather: ['»»  »»»  »»', 7],
    place: 'sky',
    says: {
      greeting: ['Try to keep up!', 'Quick, quick, go!'],
      gloating: ['Too slow!', 'Catch!', 'And another!'],
      shocked: ['Whoa, whoa!', 'No time for this!', 'Oof!'],
      worried: ['Faster, faster!', 'Out of my way!'],
      won: ['Done already?'],
      lost: ['Out... of... puff.'],
    },
  },
  {
    color: 3,
    paleness: 0.3,
    puffs: [
      ...BELLY,
      [-0.92, 0.4, 0.58],
      [0.92, 0.4, 0.58],
      [-0.75, -0.15, 0.5],
      [0.75, -0.15, 0.5],
      [0, -0.3, 0.7],
    ],
    calm: ['heavy', 'flat'],
    weather: ['/ / / / / /', 3],
    place: 'storm',
    says: {
      greeting: ['I can wait.', 'Got an umbrella?'],
      gloating: ['Here comes the rain.', 'It pours.', 'I saved you these.'],
      shocked: ['Most irregular.', 'My collection!', 'Hmph.'],
      worried: ['I kept too many.', 'Rather heavy, this.'],
      won: ['Patience pays.'],
      lost: ['All rained out.'],
    },
  },
  {
    color: 5,
    paleness: 0.25,
    puffs: [
      ...BELLY,
      [-0.95, 0.35, 0.55],
      [0.95, 0.35, 0.55],
      [-0.85, -0.45, 0.52],
      [0.85, -0.45, 0.52],
      [0, -0.3, 0.68],
    ],
    calm: ['fierce', 'frown'],
    weather: ['/_  /_  /_', 4],
    place: 'storm',
    says: {
      greeting: ['This sky is mine.', 'You dare?'],
      gloating: ['Hear the thunder!', 'Now I strike.', 'Link by link.'],
      shocked: ['Impossible!', 'You will pay.', 'A lucky bolt.'],
      worried: ['This cannot be.', 'I am not done!'],
      won: ['Bow to the storm.'],
      lost: ['The sky is yours.'],
    },
  },
];

/** How a rival of the ladder looks and talks. */
export function characterOf({ level }: Pick<Rival, 'level'>): Character {
  return CHARACTERS[level - 1];
}
