/**
 * The symbol of each colour. Each is one cell wide in the common fonts. `◆` is two in Noto Sans
 * Mono, and would be cut.
 */
export const SYMBOLS = '♥♣♦★▲●■▼♠';
