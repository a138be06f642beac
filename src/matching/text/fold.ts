import { codeAt } from './code-at.ts';

const NON_ASCII = /[^\0-\x7f]/;
const EACH_NON_ASCII = /[^\0-\x7f]/gu;
const ACCENTS = /[\u0300-\u036f\u200b-\u200f\ufeff\u00ad]/g;
const TRADE_MARKS = /[™®©]/g;
const WORD_CHARACTER = /[\p{L}\p{M}\p{N}]/u;
const SCRIPT_WITHOUT_SPACES = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

/** Characters that Unicode does not decompose. */
const PLAIN_FORMS = new Map(
  Object.entries({
    ß: 'ss',
    æ: 'ae',
    œ: 'oe',
    ø: 'o',
    ı: 'i',
    ł: 'l',
    đ: 'd',
    ð: 'd',
    þ: 'th',
    ς: 'σ',
    '×': 'x',
    '‘': "'",
    '’': "'",
    '–': ' - ',
    '—': ' - ',
    '\ufffd': '?',
  }),
);

export const isAscii = (text: string): boolean => !NON_ASCII.test(text);

function plainFormOf(character: string): string {
  const known = PLAIN_FORMS.get(character);
  if (known !== undefined) return known;
  if (!WORD_CHARACTER.test(character)) return ' ';
  return SCRIPT_WITHOUT_SPACES.test(character) ? ` ${character} ` : character;
}

/**
 * Lower case with no accents, and all punctuation in ASCII. In a script that is written without spaces, each
 * character becomes a word.
 */
export function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  return text
    .replace(TRADE_MARKS, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(EACH_NON_ASCII, plainFormOf);
}

/** The folded text's letters and digits alone. */
export const compact = (text: string): string => fold(text).replace(/[^a-z0-9\x80-\uffff]+/g, '');

/** Orders text by code unit, which is the same on every machine. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** FNV-1a: a stable order for sampling that does not follow the text's meaning. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ codeAt(text, i), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}
