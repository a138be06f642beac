/** A reference's best candidate, beside its label. */
export interface LabelledAnswer {
  masterId?: string;
  loc: number;
  /** The right ids; none when the master lacks the product. */
  truth: readonly string[];
}

/** Percentages among the answers at or above a LOC. */
export interface Quality {
  loc: number;
  answers: number;
  /** Null when no answer reaches the LOC. */
  precision: number | null;
  recall: number;
  f1: number;
}

export interface CalibrationBand {
  from: number;
  answers: number;
  meanLoc: number;
  percentRight: number;
}

export interface Evaluation {
  rows: number;
  /** Rows whose product is in the master. */
  matchable: number;
  provisional: Quality;
  accepted: Quality;
  /** The mean gap, in points, between LOC and the share that is right. */
  calibrationError: number;
  bands: CalibrationBand[];
}

const isRight = ({ masterId, truth }: LabelledAnswer) => masterId !== undefined && truth.includes(masterId);
const percent = (part: number, whole: number) => (whole === 0 ? 0 : Math.round((1000 * part) / whole) / 10);

/** Precision, recall and calibration of answers against their labels. */
export function evaluate(rows: readonly LabelledAnswer[], acceptLoc = 95): Evaluation {
  const matchable = rows.filter(({ truth }) => truth.length > 0).length;
  const answers = rows.filter(({ masterId }) => masterId !== undefined);

  const qualityAt = (loc: number): Quality => {
    const taken = answers.filter((answer) => answer.loc >= loc);
    const right = taken.filter(isRight).length;
    return {
      loc,
      answers: taken.length,
      precision: taken.length === 0 ? null : percent(right, taken.length),
      recall: percent(right, matchable),
      f1: percent(2 * right, taken.length + matchable),
    };
  };

  let gap = 0;
  const bands: CalibrationBand[] = [];
  for (const [from, band] of Map.groupBy(answers, ({ loc }) => Math.min(90, 10 * Math.floor(loc / 10)))) {
    const expected = band.reduce((sum, { loc }) => sum + loc / 100, 0);
    const right = band.filter(isRight).length;
    gap += Math.abs(expected - right);
    bands.push({
      from,
      answers: band.length,
      meanLoc: percent(expected, band.length),
      percentRight: percent(right, band.length),
    });
  }

  return {
    rows: rows.length,
    matchable,
    provisional: qualityAt(50),
    accepted: qualityAt(acceptLoc),
    calibrationError: percent(gap, answers.length),
    bands: bands.sort((a, b) => a.from - b.from),
  };
}
