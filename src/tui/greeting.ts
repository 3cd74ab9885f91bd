import { capabilitiesOf, type TerminalFlags } from './terminal/capabilities';

/** Red, yellow, green and blue, as the terminal's own colours, which suit its background. */
const INKS = [31, 33, 32, 34];

/** The lines above the size questions, before the screen opens. */
export function greetingOf(title: string, flags: TerminalFlags): string {
  const { depth, hasUnicode } = capabilitiesOf(process.env, flags);
  const hasColor = depth !== 'none' && flags.theme !== 'no-color';
  const balloons = hasUnicode ? '●●●●' : 'oooo';
  const letters = Array.from(`${balloons} ${title.toUpperCase()}`, (letter, index) =>
    hasColor ? `\x1b[1;${INKS[index % INKS.length]}m${letter}\x1b[0m` : letter,
  );
  return `${letters.join('')}\nPuzzles, the storm, a daily deal and more games: balloon-bash menu\n`;
}
