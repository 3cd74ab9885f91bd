import { capitalize } from '../../../../engine/text/words';
import type { IconName } from '../../../../games/voyage/icons';
import { colorFor, rampFor } from '../../../art/pieces';
import type { Appearance } from '../../../paint/appearance';
import { drawPixels } from '../../../paint/big-text';
import type { Canvas } from '../../../paint/canvas';
import { type Color, mix, sampleRamp } from '../../../paint/color';
import { centered, type Rect } from '../../../paint/geometry';

/** The columns and lines that an icon takes. It needs only half of its last line. */
export const ICON_SIZE = { width: 7, height: 4 };

/**
 * Rows of pixels, separated by slashes. `+`, `#` and `-` are the light, plain and dark shades of the
 * charm's own colour. The letters are in `inksOf`.
 */
const ICONS: Record<IconName, string> = {
  whale: '.+.+.../..+..../.####.#/#+#####/#k####./wwww#../.www...',
  anvil: '......./+++++++/.######/...##../...##../..####./.------',
  globe: '..###../.#gg##./#ggg###/##g##g#/####gg#/.###g#./..---..',
  prism: '...+.../...+..r/..+#+yy/ww+#+gg/.+###bb/.+###+./+++++++',
  magnet: '..###../.#####./##...##/##...##/##...##/ww...ww/ss...ss',
  crown: '......./+..+..+/#..#..#/##.#.##/#######/#r#b#r#/-------',
  snowball: '..www../.wwwww./wwwwww+/wwwww++/wwww+++/.++++#./..###..',
  domino: '.wwwww./.wkwww./.wwwkw./.#####./.wkwkw./.wwwww./.wkwkw.',
  shell: '..+#+../.#+#+#./+#+#+#+/+#+#+#+/.#+#+#./..+#+../.-----.',
  beanstalk: '....++./.++#++./.++#.../...#.++/++.##++/++##.../.nnnnn.',
  ladder: '.#...#./.#+++#./.#...#./.#+++#./.#...#./.#+++#./.#...#.',
  comet: '....-.+/...-.+./..##+.-/.##+#-./#ww##../#ww#.../.##....',
  lightning: '...+++./..+##../.+##.../.#####./...##../..##.../.#.....',
  rainbow: '......./.rrrrr./ryyyyyr/rygggyr/ryg.gyr/ww...ww/ww...ww',
  hourglass: 'nnnnnnn/.s###s./..s#s../...#.../..s.s../.s###s./nnnnnnn',
  glove: '..###../.+####./.+####./#+####./######./.####../.wwww..',
  moon: '..+++../.+##.../+##...w/+##..../+###..#/.#####./..---..',
  snail: '......./.###..g/#+++#.g/#+#+#gg/#+###gg/.###gg./gggggg.',
  kettle: 'w..nnn./.wn...n/...###./#.+####/##+####/.######/..----.',
  owl: '#.....#/#######/www#www/wkw#wkw/###y###/#+++++#/.y+++y.',
  anchor: '..###../..#.#../.+++++./...#.../#..#..#/##.#.##/.#####.',
  drum: 'n.....n/.n...n./.wwwww./wwwwwww/#y#y#y#/##y#y##/.sssss.',
  clover: '..+#+../..###../+#.#.#+/#######/+#.-.#+/...-.../..-....',
  mirror: '..yyy../.y+w+y./.yw++y./.y++#y./..yyy../...n.../...n...',
  kite: '....+../...++#./..++###/...##-./r...#../.w.w.../..y....',
  piggy: '..yy.../.####.#/######./####k#+/######+/.####../.-..-..',
  rocket: '...#.../..###../..wbw../..www../.#www#./.#.o.#./...y...',
  feather: '....+++/...++w#/..++w##/.++w##./.+w##../.w#..../w......',
  fuse: '....y.y/.....o./..###n./.#+###./.#####./.####-./..---..',
  firework: '#..+..#/.#.+.#./..y.y../++.w.++/..y.y../.#.+.#./#..+..#',
  ribbon: '##...##/#+#.#+#/#++w++#/##.#.##/..#.#../.##.##./.#...#.',
  keg: '.nnnnn./sssssss/##+####/##+#k##/##+####/sssssss/.-----.',
  match: '...o.../..oyo../..oyo../...#.../...n.../...n.../...n...',
  stocking: '..wwww./..wwww./...###./...###./.#####./w#####./w###...',
  bell: '...-.../..+##../.+####./.+####./.+####./#######/...o...',
  lantern: '..sss../..s.s../.#####./.#ywy#./.#yoy#./.#yyy#./.#####.',
  map: '++##++#/++##r+r/++##+r#/+k#kr+r/k+##++#/++##++#/.......',
  telescope: '.....++/...##++/.####../-##n.../...n.../..n.n../.n...n.',
  umbrella: '..###../.#+#+#./##+#+##/#.+s+.#/...s.../.s.s.../..s....',
  key: '......./.+#..../+..#.../+..####/#..#.#-/.##..-./.......',
  coin: '..+++../.+###+./+##-###/+##-###/+##-##-/.####-./..---..',
  sun: 'y..y..y/..###../.#+###./y#####y/.#####./..###../y..y..y',
  dice: 'wwwwwww/w#www#w/wwwwwww/www#www/wwwwwww/w#www#w/sssssss',
  windmill: '+#...#+/.+#.#+./..#w#../.+#n#+./+#.n.#+/..nnn../..nnn..',
  brush: '.....nn/....nn./...nn../..ss.../.##s.../+##..../##.....',
  scissors: 's.....s/.s...s./..s.s../...w.../###.###/#.#.#.#/###.###',
  bag: '.#.#.#./..yyy../.#####./#+#####/#+#####/######-/.-----.',
  ticket: '......./#######/#+w+#+#/.+++#+./#+w+#+#/#######/.......',
};

/** How an icon is drawn. */
export interface IconState {
  /** It hops by half a line, as when it counts. */
  readonly isLit?: boolean;
  /** It has no colour, as when it is turned off or has never been held. */
  readonly isOff?: boolean;
}

/** Draws an icon in the middle of a rectangle: as a picture where that fits, or else as two letters. */
export function drawIcon(
  canvas: Canvas,
  rect: Rect,
  icon: IconName,
  color: number,
  { isLit = false, isOff = false }: IconState = {},
): void {
  const { look } = canvas;
  if (!look.isPainted || rect.width < ICON_SIZE.width || rect.height < ICON_SIZE.height) {
    const style = {
      ink: isOff ? look.palette.dim : colorFor(color, look),
      bold: !isOff,
      inverse: isLit,
    };
    const letters = capitalize(icon.slice(0, 2));
    return canvas.center(
      rect,
      rect.y + ((rect.height - 1) >> 1),
      rect.width < 4 ? letters : `(${letters})`,
      style,
    );
  }
  const rows = ICONS[icon].split('/');
  const inks = inksOf(color, look);
  const { dim, raised } = look.palette;
  const greyed = Object.keys(inks).map(
    (ink) => [ink, '+wy'.includes(ink) ? mix(raised, dim, 0.5) : raised] as const,
  );
  drawPixels(
    canvas,
    centered(rect, ICON_SIZE),
    isLit ? rows : ['', ...rows],
    isOff ? Object.fromEntries(greyed) : inks,
  );
}

function inksOf(color: number, look: Appearance): Record<string, Color> {
  const { iron, snow } = look.palette;
  const isLight = look.theme === 'light';
  // The darkest end of a ramp in 16 colours is for writing on a piece, and is no shade of it.
  const shade = (of: number, tone: number): Color =>
    sampleRamp(rampFor(of, look), look.depth === 16 ? 0.5 : tone);
  return {
    '+': shade(color, 0.8),
    '#': shade(color, 0.5),
    '-': shade(color, 0.2),
    w: isLight ? sampleRamp(snow, 0) : sampleRamp(snow, 0.5),
    s: sampleRamp(iron, isLight ? 0.75 : 0.85),
    k: look.depth === 16 ? 0 : iron[0],
    r: shade(1, 0.5),
    g: shade(2, 0.5),
    b: shade(3, 0.5),
    y: shade(4, 0.5),
    o: shade(7, 0.5),
    n: shade(7, 0.1),
  };
}
