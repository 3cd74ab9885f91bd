const US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";

/** Each layout's letters under those keys. A space is a key that is Latin, or is listed above. */
const LAYOUTS = {
  russian: 'йцукенгшщзхъфывапролджэячсмитьбю',
  ukrainian: '           ї і        є',
  belarusian: '        ў',
  greek: ' ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ',
  hebrew: '  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ',
  arabic: 'ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوزظ',
  persian: '           چ  ی      کگ',
  korean: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ',
  thai: 'ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ',
};

/** The key at a character's place on a US keyboard, if it belongs to a non-Latin layout. */
export function latinOf(char: string): string | undefined {
  if (char < '\x80') return undefined;
  const lower = char.toLowerCase();
  const layout = Object.values(LAYOUTS).find((letters) => letters.includes(lower));
  const place = layout?.indexOf(lower);
  if (place === undefined) return undefined;
  return char === lower ? US[place] : US[place].toUpperCase();
}
