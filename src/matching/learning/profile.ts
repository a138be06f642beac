import type { Census } from '../catalogue/census.ts';
import { type Context, type Findings, inquire } from '../evidence/inquiry.ts';
import type { Outcome } from '../evidence/outcomes.ts';
import { mergePrecedents, NO_LESSONS, precedentOf, Precedents } from '../evidence/precedents.ts';
import { has } from '../evidence/signs.ts';
import { type Model, usualSharesOf } from '../model.ts';
import { codeOfReference } from '../reference/codes.ts';
import { identityOf, type Values } from '../reference/fields.ts';
import { byText, hashOf } from '../text/fold.ts';
import type { Source, SourceProfile } from '../types.ts';
import { estimateHabits } from './habits.ts';
import { lessonsOfLandings } from './landings.ts';
import { softmax } from './softmax.ts';

/** Enough rows to know a share to about one point. */
const SAMPLE_SIZE = 2500;
const SURE = 0.97;

/**
 * Estimates a source's profile from a sample of its rows that depends on what they say, and not on their order.
 * The sample's findings hold under that profile, so they are handed back to save looking twice. It yields after each
 * row, so that a caller can let other work go on.
 */
export function* estimateProfile(
  rows: readonly Values[],
  source: Source,
  model: Model,
  context: Omit<Context, 'precedents'>,
): Generator<void, { profile: SourceProfile; findings: Map<Values, Findings> }> {
  const { catalogue, authority } = context;
  const confirmed = { ...context, precedents: new Precedents(source, NO_LESSONS, catalogue) };
  const uncoded = sampleOf(rows).filter((values) => catalogue.coded(codeOfReference(values), authority).length === 0);
  const findings = new Map<Values, Findings>();
  for (const values of uncoded) {
    findings.set(values, inquire(values, [], confirmed));
    yield;
  }
  const named = findings.values().flatMap(({ readings, outcomes }) => {
    const masterId = sureEpisodeOf(outcomes);
    const precedent = masterId && precedentOf(readings, masterId, catalogue);
    return precedent ? [precedent] : [];
  });
  const { renamed, renumbered } = lessonsOfLandings([...findings.values()]);
  const lessons = { precedents: mergePrecedents([...named, ...renamed]), renumbered };

  const informed = { ...context, precedents: new Precedents(source, lessons, catalogue) };
  const titles = new Set([...lessons.precedents.map(({ sourceTitle }) => sourceTitle), ...renumbered]);
  for (const [values, { readings }] of findings) {
    if (!titles.has(readings.sourceTitle)) continue;
    findings.set(values, inquire(values, [], informed));
    yield;
  }
  const outcomes = [...findings.values()].map((each) => each.outcomes);
  const habits = estimateHabits(outcomes, usualSharesIn(catalogue.census, model));
  return { profile: { rows: rows.length, ...habits, ...lessons }, findings };
}

/** A source is expected to report series and films, long and short, in the shares in which the master has them. */
function usualSharesIn(census: Census, model: Model): Model['habits'] {
  const usual = usualSharesOf(model);
  const works = usual['bare.single']! + usual['bare.series']!;
  const series = works * census.shareOfSeries;
  return { ...usual, 'bare.single': works - series, 'bare.series': series, ...census.sharesOfTraits() };
}

function sampleOf(rows: readonly Values[]): Values[] {
  return rows
    .map((values) => {
      const identity = identityOf(values);
      return { identity, values, hash: hashOf(identity) };
    })
    .sort((a, b) => a.hash - b.hash || byText(a.identity, b.identity))
    .filter(({ identity, hash }, i, all) => i === 0 || hash !== all[i - 1]!.hash || identity !== all[i - 1]!.identity)
    .slice(0, SAMPLE_SIZE)
    .map(({ values }) => values);
}

/** Only a name makes a row sure enough to vouch for others: a number would vouch for itself. */
function sureEpisodeOf(outcomes: readonly Outcome[]): string | undefined {
  const [best] = outcomes;
  const isSure = has(best!.clues, 'name.same') && softmax(outcomes.map(({ score }) => score))[0]! >= SURE;
  return isSure ? best!.masterId : undefined;
}
