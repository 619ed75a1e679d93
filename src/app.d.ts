// It ships no types.
declare module 'remark-math';

// The modules that vite.config.ts generates.

declare module 'virtual:lessons' {
  const lessons: import('./lib/base/words/language.ts').Dictionary<
    import('./lib/site/lessons.ts').LessonOutline[]
  >;
  export default lessons;
}

/** For each page language, what loads each file of content/listings. */
declare module 'virtual:listings' {
  const loaders: import('./lib/base/words/language.ts').Dictionary<
    Record<string, () => Promise<{ default: import('./lib/race/inspectors/listing.ts').Listing }>>
  >;
  export default loaders;
}

/** The results of each experiment's usual jobs, in their sequence. */
declare module 'virtual:experiments' {
  const results: Record<
    import('./lib/explore/experiments/list.ts').ExperimentName,
    import('./lib/explore/experiments/job.ts').JobResult[]
  >;
  export default results;
}

declare module 'virtual:showcase' {
  const showcase: import('./lib/site/home/showcase.ts').Showcase;
  export default showcase;
}

declare module 'virtual:queens-growth' {
  const costs: import('./lib/explore/puzzles/growth.ts').QueensCost[];
  export default costs;
}

declare module 'virtual:lecture-code' {
  const listings: Record<
    import('./lib/teach/scenes.ts').ListingName,
    import('./lib/race/inspectors/listing.ts').ListingLine[]
  >;
  export default listings;
}

declare module 'virtual:listing-skeletons' {
  const listings: import('$lib/homework/index.ts').ListingSkeletons;
  export default listings;
}

declare module 'virtual:our-lines' {
  const hashes: number[];
  export default hashes;
}

declare module 'virtual:gallery' {
  const tours: import('./lib/engine/board/board.ts').Square[][];
  export default tours;
}

declare module 'virtual:gallery-counts' {
  const counts: Required<import('./lib/explore/tours/count-request.ts').CountResult>;
  export default counts;
}

declare module 'virtual:toolchains' {
  const parts: import('./cli/serve/toolchains.ts').Toolchains['parts'];
  export default parts;
}
