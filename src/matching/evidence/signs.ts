type Definition = readonly [prior: number, reason?: string | ((value: number) => string)];

const namesakes = (logCount: number) => `${Math.round(Math.exp(logCount))} products go by this name`;

/**
 * Everything that can speak for or against an answer: the log odds that the fit starts from, and the reason that a
 * reviewer reads. Most signs are present or not; those with a comment carry a value.
 */
export const SIGNS = {
  'work.listed': [0],
  'work.absent': [0],

  'form.plain': [0],
  'form.otherTitle': [-0.3, "Matched on the row's second title"],
  'form.withCountry': [1.5],
  'form.numbered': [0, 'The title holds the season or episode'],
  'form.split': [-1, 'The title holds the name of the season or episode'],
  'form.splitsTitle': [-2],
  'form.reversed': [-4, 'The title starts with the name of the episode'],
  'form.trailingNumber': [-2, 'The number that ends the title was read on its own'],
  'form.joined': [-2, 'Title and episode were read as one title'],
  'form.runOn': [-2.5, 'The title runs on into the season or episode'],
  'form.swapped': [-6, 'The title and the episode have changed places'],
  'form.strand': [-4, 'The episode was read as a title'],

  'title.same': [4.2, 'Same title'],
  'title.article': [1, 'Same title but for an article'],
  'title.cutOff': [2, 'The title is cut off'],
  'title.sound': [1.5, 'Same title, spelt otherwise'],
  'title.spelling': [-0.5, 'Nearly the same title'],
  'title.acronym': [1.5, 'Same title, with an acronym'],
  'title.reworded': [0, 'Same main words in the title'],
  'title.renumbered': [-1, 'Same title but for a number'],
  'title.subtitleAdded': [-1.3, 'Same title, with a subtitle that the master lacks'],
  'title.subtitleDropped': [-0.3, "Same title, without the master's subtitle"],
  'title.prefixAdded': [-0.8, 'Same title, after a prefix that the master lacks'],
  'title.prefixDropped': [-0.3, "Same title, without the master's prefix"],
  'title.subtitleDiffers': [-5, 'Same title, with another subtitle'],
  'title.wordsAdded': [-2.5, "The title has words that the master's lacks"],
  'title.wordsDropped': [-1.8, "The title lacks words of the master's"],
  'title.overlap': [-3.8, 'The titles share some words'],
  'title.unlike': [-6, 'The titles differ'],
  'title.aliased': [15, 'A reviewer tied this title to the series'],
  'title.byCode': [6, 'The code belongs to this series'],
  'title.byPrecedent': [2],
  // How unlikely the shared words are to meet by chance: below even, and above it for a whole title or a part.
  'title.common': [4],
  'title.rare': [2],
  'title.partRare': [1],
  // How much commoner the title's rarest word is than a word that no other title has.
  'title.plainWords': [-1],
  // The shares of word weight and of letter pairs in common, less a typical share.
  'title.sharedWords': [3],
  'title.sharedLetters': [5],
  // The log of the master's size.
  'title.crowd': [-0.8],
  'title.looseInCrowd': [-0.5],
  'title.hasNamesakes': [-1.2],
  // The log of their number.
  'title.namesakes': [-1.1, namesakes],
  'title.alias': [-0.2, 'Matched on an original title or alias'],
  'title.secondAgrees': [4, 'A second title agrees too'],
  'title.secondDiffers': [-1.5, 'The original titles differ'],
  'title.secondUnlisted': [-1],
  'title.punctuation': [-0.7],
  'title.restyled': [-1.2],
  'title.recased': [-0.5],
  'title.plural': [-1.5],
  'title.realWord': [-1.5],
  'title.episodeOfSeries': [1.3],
  'title.mayBeSequel': [-1.3],
  'title.described': [1],
  'title.franchise': [-1, 'Other products add a subtitle to this title'],
  'title.sameInstalment': [4, 'Same number in the series'],
  'title.otherEdition': [-4],
  'title.formatAdded': [1.5],
  'title.translated': [2, 'One title may be a translation'],
  'title.reordered': [-1.5, 'The words are in another order'],
  'title.spelledOut': [-5.5],
  'title.companion': [-4, 'Only one is a trailer or an extra'],
  'title.conflict': [-5, 'The numbers in the titles differ'],
  'title.extra': [-3.5, 'Only one title has a number'],
  'title.sequel': [-1.5],
  'title.extraOne': [1],
  'title.extraYear': [0, 'Only one title has a year'],
  'qualifier.same': [3.5, 'Same country or version'],
  'qualifier.differs': [-6, 'Another country'],
  'qualifier.masterOnly': [-0.7],
  'qualifier.sourceOnly': [-1.5],

  'kind.same': [0.5, 'Same kind of product'],
  'kind.differs': [-4, 'The kinds of product differ'],

  'length.unknown': [0],
  'length.short': [0],
  'length.hour': [0],
  'length.shortFeature': [0],
  'length.feature': [0],
  'length.long': [0],
  'titles.one': [0],
  'titles.several': [0],

  'precedent.confirmed': [4, 'A reviewer confirmed this title for the series'],
  'precedent.usual': [2.5, "The source's other rows of this title belong to the series"],
  'precedent.sameRow': [20, 'A reviewer confirmed the same row'],

  'year.same': [0, 'Same year'],
  'year.near': [-2.6, 'The years differ by one'],
  'year.apart': [-3.2, 'The years differ by two or three'],
  'year.threeApart': [-1.3],
  'year.far': [-7, 'The years differ'],
  // Which side of the master's year the row's is on.
  'year.before': [0],
  'year.after': [0],
  'year.later': [-1.5, 'The series began earlier'],
  // Minus the log of the share of works that have the year.
  'year.telling': [1],
  'year.ofEpisode': [1, 'The year fits'],
  'year.notOfEpisode': [-1.5, 'The year does not fit'],

  'bare.single': [0],
  'bare.series': [-0.3],
  'bare.episode': [-2.5, 'The title is the name of this episode'],
  'bare.numberedEpisode': [-5, 'The title is the name of this episode'],
  'bare.alsoTitle': [-2.5],
  'bare.looseEpisode': [-2],
  // How many of season, number and year agree, and how many differ.
  'bare.numberingFits': [2, 'The numbering fits'],
  'bare.numberingDiffers': [-2, 'The numbering differs'],
  'bare.onlyPart': [-0.3, 'The only part of the series in the master'],
  'bare.somePart': [-3, 'The row names no season or episode'],
  'bare.madeUpSeries': [-4],
  'single.numbered': [-7.5, 'The row has a season or episode, and this is a single work'],
  'single.numberedFirst': [-3, 'The row is numbered, and this is a single work'],
  'whole.finest': [-0.3, 'The master lists nothing finer'],
  'whole.series': [0.5, 'The master lists nothing finer'],
  'whole.coarse': [-2.5, 'The master does not list this part of the series'],
  'whole.firstSeason': [0, 'The series stands for its first season'],
  'whole.laterSeason': [-5, 'The master does not list this season'],

  'part.listed': [0],
  'part.absent': [-1.4],
  'part.unidentified': [0],
  // Nothing in the row points at this episode, which only stands for the others.
  'part.arbitrary': [-0.7],
  'part.freeSlot': [1.2],
  // The log of the number of episodes that the numbering leaves to choose from.
  'part.choices': [-1],

  'season.same': [0, 'Same season'],
  'season.byYear': [-0.2, 'The season is the year of the episode'],
  'season.differs': [-2.8, 'The seasons differ'],
  'season.named': [2, 'Same season name'],
  'season.otherUnit': [-2, 'One side counts parts and the other seasons'],
  'season.other': [-8, 'The seasons differ'],
  'season.unknown': [-3, 'The seasons cannot be compared'],

  'number.same': [0, 'Same episode number'],
  'number.overall': [-1.5, 'Same number, counted from the start of the series'],
  'number.shifted': [0, 'The number fits the way this source numbers the series'],
  'number.differs': [-2.4, 'The episode numbers differ'],
  'number.double': [-1, 'The row names two episodes'],
  // The log of the share of the source's known rows that are numbered this way.
  'number.share': [1],
  // On the absent outcome of a row that has only a number, by whether the master has an episode there.
  'unverified.landed': [0],
  'unverified.missed': [0],
  'date.same': [2, 'Same air date'],
  'date.differs': [-3, 'The air dates differ'],

  'name.same': [10, 'Same episode name'],
  'name.generic': [2, 'Same episode name, but a common one'],
  'name.genericDiffers': [-1.5],
  'name.close': [7, 'Nearly the same episode name'],
  'name.renumbered': [6, 'Same episode name but for a number'],
  'name.part': [3, 'One episode name is part of the other'],
  'name.within': [-0.5, "One episode name has the other's words"],
  'name.different': [-3.3, 'The episode names differ'],
  'name.noSharedWord': [-1.5],
  'name.familiar': [-2.5],
  'name.foreign': [-0.4, 'The episode name may be a translation'],
  'name.unfamiliar': [-1.5, 'The episode name may be a translation'],
  // As for titles.
  'name.rarity': [3],
  // How much more like the row's name it is than the series' other names are.
  'name.lead': [16],
  'name.companion': [-12, 'Only one is a trailer or an extra'],
  'name.bothParts': [-2, 'The row names two episodes'],
  'name.conflict': [-10, 'The numbers in the episode names differ'],
  'name.extra': [-1.5],
  'name.extraOne': [0],
  'name.extraYear': [0],

  'goods.compared': [-5.8],
  // The shares of weighted words in common: of both listings, and of the one that is better covered.
  'goods.sharedWords': [7, (share) => `The listings are ${Math.round(100 * share)}% alike`],
  'goods.covered': [3],
  'goods.sharedLetters': [2],
  // How much worse than the best of its rivals it accounts for the row's description.
  'goods.sharedDetails': [3],
  // How much more alike it is than the next listing.
  'goods.lead': [6],
  // The share of the product's own words, beside its brand and numbers, that the row lacks.
  'goods.unnamed': [-1.8],
  'goods.figuresDiffer': [-1.8, 'Sizes or versions differ'],
  'goods.coloursDiffer': [-4, 'The colours differ'],
  'goods.amountsDiffer': [-2, 'The capacities, pack sizes or dimensions differ'],
  'goods.editionsDiffer': [-3, 'The editions differ'],
  'goods.platformsDiffer': [-2, 'The platforms differ'],
  'goods.licencesDiffer': [-2.5, 'Only one is an upgrade or an academic licence'],
  'goods.substitute': [-2.5, 'Only one is a compatible or refurbished product'],
  'model.same': [5.5, 'Same model number'],
  'model.within': [3.5, 'One model number is part of the other'],
  'model.near': [-0.5, 'The model numbers are close'],
  'model.sibling': [-3.5, 'The model numbers are those of two products in one range'],
  'model.differs': [-1.7, 'The model numbers differ'],
  'model.accessory': [-1.5, 'One may be an accessory for the other'],
  'model.fieldsSame': [1.5],
  'model.fieldsDiffer': [-1.5],
  'brand.same': [0.5, 'Same brand'],
  'brand.differs': [-2.5, 'The brands differ'],
  'brand.unnamed': [-1, 'Only one side names this brand'],
  'price.near': [1, 'Similar price'],
  'price.same': [0.7],
  // The log of the ratio.
  'price.apart': [-2, 'The prices differ'],
  'runtime.same': [2, 'Same runtime'],
  'runtime.near': [0, 'Similar runtime'],
  'runtime.differs': [-4, 'The runtimes differ'],
  'barcode.same': [10, 'Same barcode'],
  'barcode.differs': [-4, 'The barcodes differ'],
  // How many other fields agree, and how many differ.
  'field.same': [1.2, 'Other fields agree'],
  'field.differs': [-0.6, 'Other fields differ'],
} as const satisfies Record<string, Definition>;

export type Sign = keyof typeof SIGNS;
export type Clue = readonly [sign: Sign, value: number];
export type Weights = ReadonlyMap<string, number>;

type SignsUnder<Group extends string> = {
  [Each in Sign as Each extends `${Group}.${infer Rest}` ? Rest : never]: Each;
};

/** A group's signs by the rest of their names. A sign that is put together anew is slow to look up and to compare. */
export const signsUnder = <Group extends string>(group: Group) =>
  Object.fromEntries(
    Object.keys(SIGNS).flatMap((sign) => (sign.startsWith(`${group}.`) ? [[sign.slice(group.length + 1), sign]] : [])),
  ) as SignsUnder<Group>;

/**
 * Sets of signs of which an answer shows one. How often each occurs is a habit of the source, and is estimated from
 * its rows.
 */
export const HABITS: readonly (readonly Sign[])[] = [
  ['work.listed', 'work.absent'],
  ['part.listed', 'part.absent'],
  ['bare.single', 'bare.series', 'bare.episode'],
  ['year.same', 'year.near', 'year.apart', 'year.far'],
  ['year.before', 'year.after'],
  ['number.same', 'number.differs'],
  ['name.same', 'name.different', 'name.foreign', 'name.unfamiliar'],
  [
    'title.same',
    'title.article',
    'title.cutOff',
    'title.sound',
    'title.spelling',
    'title.acronym',
    'title.reworded',
    'title.renumbered',
    'title.subtitleAdded',
    'title.subtitleDropped',
    'title.prefixAdded',
    'title.prefixDropped',
    'title.wordsAdded',
    'title.wordsDropped',
  ],
];

/** Habits whose usual shares are those of the user's master. */
export const TRAIT_HABITS: readonly (readonly Sign[])[] = [
  ['length.unknown', 'length.short', 'length.hour', 'length.shortFeature', 'length.feature', 'length.long'],
  ['titles.one', 'titles.several'],
];

export function scoreOf(clues: readonly Clue[], weights: Weights): number {
  let score = 0;
  for (const clue of clues) score += weights.get(clue[0])! * clue[1];
  return score;
}

const REASONS = new Map(Object.entries<Definition>(SIGNS).map(([sign, [, reason]]) => [sign, reason]));

export function reasonsOf(clues: readonly Clue[]): string[] {
  const reasons: string[] = [];
  for (const clue of clues) {
    const reason = REASONS.get(clue[0]);
    if (reason) reasons.push(typeof reason === 'string' ? reason : reason(clue[1]));
  }
  return reasons;
}

export const has = (clues: readonly Clue[], sign: Sign): boolean => clues.some((clue) => clue[0] === sign);
