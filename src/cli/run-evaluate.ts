import { evaluate } from '../matching/index.ts';
import { quoted, unreadable } from '../reading/problems.ts';
import { LABEL_COLUMN, readMatcher, readReferences } from './match-files.ts';
import { print, printTable } from './output.ts';

export interface EvaluateOptions {
  authority?: string;
  json?: boolean;
}

/** Matches the whole feed, since its unlabelled rows also show the source's habits, and scores the labelled rows. */
export async function runEvaluate(
  masterPath: string,
  feedPath: string,
  labelsPath: string,
  options: EvaluateOptions,
): Promise<void> {
  const labelled = await readReferences(labelsPath, LABEL_COLUMN);
  const references = await readReferences(feedPath);
  const matcher = await readMatcher(masterPath);
  const { matches, profile } = matcher.match(references, { authority: options.authority });
  const byRef = new Map(matches.map((match) => [match.id, match]));

  const answers = labelled.map(({ id, label }) => {
    const match = byRef.get(id);
    if (!match) throw unreadable('unknown-ref', `${labelsPath} labels the ref ${quoted(id)}, which the feed lacks.`);
    const ids = matcher.get(label) ? [label] : label.split('|');
    // A label for a product that this master lacks means that it is absent.
    return { loc: 0, ...match.candidates[0], truth: ids.filter((masterId) => matcher.get(masterId)) };
  });

  print(options, { ...evaluate(answers), estimatedAbsentShare: profile.absentShare }, (figures) => {
    const { rows, matchable, provisional, accepted, bands, calibrationError } = figures;
    console.log(`${rows} labelled rows, of which ${matchable} have their product in the master.\n`);
    printTable(
      ['From LOC', 'Answers', 'Precision', 'Recall', 'F1'],
      [provisional, accepted].map(({ loc, answers, precision, recall, f1 }) => [loc, answers, precision, recall, f1]),
    );
    console.log();
    printTable(
      ['From LOC', 'Answers', 'Mean LOC', '% right'],
      bands.map(({ from, answers, meanLoc, percentRight }) => [from, answers, meanLoc, percentRight]),
    );
    console.log(`\nLOC is off by ${calibrationError} points on average.`);
  });
}
