/** Sources, since a literal with Unicode properties costs start-up time even when unused. */
const INVISIBLE = String.raw`[\p{Cf}\p{Default_Ignorable_Code_Point}]`;
const DASH = String.raw`\p{Dash}`;

/** A command as it was before a chat gave it dashes, unusual spaces and invisible characters. */
export function undoTypography(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .replace(new RegExp(INVISIBLE, 'gu'), '')
    .replace(new RegExp(DASH, 'gu'), '-')
    .replace(/\s/g, ' ');
}
