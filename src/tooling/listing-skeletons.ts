import { languageOf, skeletonOf, type ListingSkeletons } from '../lib/homework/index.ts';
import { listingFiles, sourceOf } from './listings.ts';

/** By these, marking knows a program that is one of our own under other names. */
export const listingSkeletons = (): ListingSkeletons =>
  Object.fromEntries(
    listingFiles().flatMap((file) => {
      const source = sourceOf(file).join('\n');
      const language = !file.endsWith('.ts') && languageOf(source, file);
      return language ? [[skeletonOf(source, language), file]] : [];
    }),
  );
