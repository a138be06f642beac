import { nfc } from '../../keys/nfc.ts';
import type { Values } from './fields.ts';

const TMS_ID = /^(SH|EP|MV|SP)(\d{6}|\d{8})[.-]?(\d{4})$/i;
const EIDR_ID =
  /^(?:(?:(?:https?:\/\/)?(?:dx\.)?doi\.org\/|doi:|urn:eidr:)?10\.5240(?:[/:]|%2F))?((?:[\da-f]{4}-?){5}[\da-z])$/i;

/** Space around a bar, and the bars of empty parts at the end. */
const PADDING = /[\s|]+$|\s+(?=\|)|(?<=\|)\s+/g;

export interface Code {
  text: string;
  /** A TMS or EIDR id means one product whoever sends it. Any other code belongs to its authority. */
  isUniversal: boolean;
}

export function codeOf(written: string): Code {
  const text = nfc(written.trim());
  const tms = TMS_ID.exec(text);
  if (tms) return { text: `${tms[1]!.toUpperCase()}${tms[2]!.padStart(8, '0')}${tms[3]}`, isUniversal: true };

  const eidr = EIDR_ID.exec(text)?.[1]!.replaceAll('-', '').toUpperCase();
  if (eidr && hasCheckCharacter(eidr)) return { text: `10.5240/${eidr}`, isUniversal: true };
  return { text: text.includes('|') ? text.replace(PADDING, '') : text, isUniversal: false };
}

/** ISO 7064 Mod 37,36. */
function hasCheckCharacter(text: string): boolean {
  let sum = 18;
  for (const character of text) sum = ((((sum || 36) * 2) % 37) + Number.parseInt(character, 36)) % 36;
  return sum === 1;
}

/** The row's code or, where it has none, its title, season and episode. */
export function codeOfReference(values: Values): Code {
  const [title = '', season, episode] = [values.get('title'), values.get('season'), values.get('episode')];
  return codeOf(values.get('code') ?? `${title}|${season ?? ''}|${episode ?? ''}`);
}

/** The TMS id of the series that an episode's id belongs to. */
export const seriesCodeOf = ({ text, isUniversal }: Code): Code | undefined =>
  isUniversal && text.startsWith('EP') ? { text: `SH${text.slice(2, 10)}0000`, isUniversal } : undefined;
