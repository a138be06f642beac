import { fold, isAscii } from './fold.ts';
import { STANDARD_FORMS } from './words.ts';

/** Few names have any of these, and the others are spared every step below. */
const MAY_NEED_RESPELLING = new RegExp(
  String.raw`[$%£½ÂÃÄÅÐÑ_+\u0370-\uffff]|\d[,.:/]\d|&[#qa]|\b(?:w/|per cent|hundred|thousand|million|half|` +
    String.raw`(?:twen|thir|fou?r|fif|six|seven|eigh|nine)t(?:eenth|ieth|y[ -])|(?:mt|v|episode)\b|` +
    String.raw`(?:the \w+(?:th|nd|rd)|part\)?|pt?\d)$)`,
  'i',
);

const WINDOWS_1252 = new TextDecoder('windows-1252').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
const TRAILING_BYTE = `[${WINDOWS_1252.slice(0x80, 0xc0)}]`;
/** UTF-8 that was read as Windows-1252: `Ã©` for `é`. */
const GARBLED = new RegExp(`[ÂÃÄÅÐÑ]${TRAILING_BYTE}|â€${TRAILING_BYTE}`, 'g');
const ungarbled = (text: string) =>
  new TextDecoder().decode(Uint8Array.from(text, (character) => WINDOWS_1252.indexOf(character)));

const CURRENCIES: Record<string, string> = { $: 'dollar', '£': 'pound', '€': 'euro' };
/** Vowel signs and stretching that Arabic and Hebrew may be written with or without. */
const POINTING = /(?=\p{Mn})[\p{scx=Arabic}\p{scx=Hebrew}]|\u0640/gu;
/** Where the digits of the Arabic, Persian, Devanagari, Bengali, Thai and full-width forms start. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
const OTHER_DIGIT = /[٠-٩۰-۹०-९০-৯๐-๙０-９]/g;

export const withPlainDigits = (text: string): string =>
  text.replace(OTHER_DIGIT, (digit) => {
    const code = digit.charCodeAt(0);
    return String(code - ZEROS.findLast((zero) => zero <= code)!);
  });

const LATIN_FORMS = new Map(
  (
    'аa бb вv гg дd еe жzh зz иi кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щshch ъ ыy ь эe юyu яya іi єye ґg јj ' +
    'љlj њnj ћc ђdj џdz αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs τt υy φf χh ψps ωo'
  )
    .split(' ')
    .map((pair) => [pair[0]!, pair.slice(1)]),
);

const inLatin = (folded: string) =>
  folded.replaceAll('ου', 'ou').replace(/[α-ωа-ґ]/g, (letter) => LATIN_FORMS.get(letter) ?? letter);

const POWERS: Record<string, number> = { hundred: 1e2, thousand: 1e3, million: 1e6 };
const LARGE_NUMBER =
  /\b(?:(\w+)[ -])?(hundred|thousand|million)\b(?: (hundred|thousand|million)\b)?(?: (?:and )?(\w+))?/g;
const valueOf = (word = '') => Number(STANDARD_FORMS.get(word) ?? (word || Number.NaN));

function inFigures(_: string, before: string | undefined, power: string, higher = '', after = ''): string {
  const [times, plus] = [before === 'a' ? 1 : valueOf(before), valueOf(after)];
  const figure = (times || 1) * POWERS[power]! * (POWERS[higher] ?? 1) + (plus || 0);
  return [times ? '' : before, figure, plus ? '' : after].join(' ');
}

const LARGE_ORDINAL = /\b(?:(\w+ty)[ -](first|second|third|\w+th)|(\w+teen)th|(\w+t)ieth)\b/g;

function ordinalInFigures(all: string, tens?: string, units?: string, teen?: string, round?: string): string {
  const figure = valueOf(tens ?? teen ?? `${round}y`);
  const last = units === undefined ? `${figure % 10}th` : STANDARD_FORMS.get(units);
  return figure > 0 && last?.length === 3 ? `${Math.floor(figure / 10)}${last}` : all;
}

/**
 * The folded text, with one spelling for what can be written in several ways: sums of money, large numbers, Cyrillic
 * and Greek in Latin letters. Missing where no such thing can be in it.
 */
export function respelt(written: string): string | undefined {
  if (!MAY_NEED_RESPELLING.test(written)) return undefined;
  const isPlain = isAscii(written);
  const repaired = isPlain ? written : withPlainDigits(written.replace(GARBLED, ungarbled).replace(POINTING, ''));
  const folded = fold(
    repaired
      .replace(/&#(\d{2,4});/g, (_, code) => String.fromCodePoint(Number(code)))
      .replace(/&(?:quot|apos);/g, "'")
      .replace(
        /([$£€]) ?(\d[\d,.]*(?: million|[km]\b)?)/gi,
        (_, sign, sum) => `${sum} ${CURRENCIES[sign]}${sum === '1' ? '' : 's'}`,
      )
      .replace(/½|(?<=\d) 1\/2\b| (?:and|&) a half\b/gi, ' half'),
  );
  return (isPlain ? folded : inLatin(folded))
    .replace(/(?<=\d)(?:,(?=\d{3}\b)|\.0\b|:00(?= ?[ap]\.?m))/g, '')
    .replace(/(?<=\d) ?%| per cent\b/g, ' percent')
    .replace(LARGE_NUMBER, inFigures)
    .replace(LARGE_ORDINAL, ordinalInFigures)
    .replace(/\bmt\b/g, 'mount')
    .replace(/ \+$/, '+')
    .replace(/(?<=\S[ _])pt?(\d)$/, 'part $1')
    .replace(/\bw\/(?= )/g, 'with')
    .replace(/(?<=\S )v(?=\.? \w)(?<!(?:part|pt|vol|volume|chapter|episode)\.? v)/g, 'vs')
    .replace(/(?<=\S )episode(?= (?:\d+|[ivx]+)\b)/g, 'part')
    .replace(/(?<=\S )(?:the (\w+)|(\w+) part\)?)$/, (all, regnal, ofPart) => {
      const ordinal = /^(\d+)(?:st|nd|rd|th)$/.exec(STANDARD_FORMS.get(regnal ?? ofPart) ?? regnal ?? ofPart);
      return ordinal ? ordinal[1]! : all;
    });
}
