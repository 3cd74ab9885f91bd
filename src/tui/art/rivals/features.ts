/**
 * A part of a face: rows of pixels, separated by slashes, and the same in letters. A pixel is half
 * a character: `#` is dark, `o` white, `r` red and `t` a tear.
 */
type Feature = readonly [pixels: string, letters: string];

/** Ten pixels by four. */
export const EYES = {
  open: ['          / o#    o# / ##    ## / ##    ## ', 'o   o'],
  sleepy: ['          /          /#  #  #  #/ ##    ## ', '-   -'],
  keen: ['       ###/###       / o#    o# / ##    ## ', 'o   O'],
  heavy: ['          /####  ####/o##o  o##o/ oo    oo ', '=   ='],
  fierce: ['##      ##/o##    ##o/oo##  ##oo/ o#o  o#o ', '\\   /'],
  laughing: ['          / ##    ## /#  #  #  #/          ', '^   ^'],
  wide: [' oo    oo /o##o  o##o/o##o  o##o/ oo    oo ', 'O   O'],
  anxious: ['  ##  ##  /##      ##/ o#    o# / ##    ## ', "o   o'"],
  crying: ['##      ##/  ##  ##  /##      ##/t        t', 'T   T'],
} satisfies Record<string, Feature>;

/** Ten pixels by three. */
export const MOUTHS = {
  small: ['          /    ##    ', '.'],
  smile: ['  #    #  /   ####   ', '\\_/'],
  smirk: ['       #  /   ####   ', '__/'],
  flat: ['          /   ####   ', '___'],
  frown: ['   ####   /  #    #  ', '/-\\'],
  laugh: ['  ######  /  #rrrr#  /   ####   ', '\\O/'],
  gasp: ['    ##    /   #rr#   /    ##    ', 'O'],
  wobble: ['   #  #   /  # ## #  ', '~~~'],
  wail: ['t  ####  t/t #rrrr# t/  ######  ', '/O\\'],
} satisfies Record<string, Feature>;

/** A pair of eyes and a mouth. */
export type Expression = readonly [eyes: keyof typeof EYES, mouth: keyof typeof MOUTHS];
