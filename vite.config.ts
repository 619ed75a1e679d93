import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './scripts/browser-floor.js';
import { countsByStart, galleryFrom } from './src/lib/explore/index.ts';
import { experimentData } from './src/tooling/experiments.ts';
import { listingSkeletons } from './src/tooling/listing-skeletons.ts';
import { generated } from './src/tooling/generated.ts';
import { lectureCode } from './src/tooling/lecture-code.ts';
import { listingModules } from './src/tooling/listings.ts';
import { notFound } from './src/tooling/not-found.ts';
import { ourLines } from './src/tooling/our-lines.ts';
import { readOutlines } from './src/tooling/outline.ts';
import { toolchains } from './src/tooling/toolchains.ts';

/** Left to itself, the build gives a lesson two hundred small files, which a phone is slow to fetch. */
const FEWER_FILES = {
  groups: [
    { name: 'styles', test: (file: string) => file.endsWith('.css') },
    // A module counts as shared by every page that imports its face, so this must exceed the pages that use homework/.
    { name: 'common', minShareCount: 16 },
  ],
};

export default defineConfig(({ mode, isSsrBuild }) => ({
  plugins: [
    generated('lessons', async () => ({ en: await readOutlines('en'), zh: await readOutlines('zh') })),
    listingModules(),
    generated('lecture-code', lectureCode),
    generated('our-lines', ourLines),
    generated('listing-skeletons', listingSkeletons),
    generated('gallery', () => galleryFrom([1, 1])),
    generated('gallery-counts', countsByStart),
    experimentData(),
    notFound(),
    toolchains(),
    sveltekit(),
  ],
  build: {
    target: OLDEST_BROWSERS,
    reportCompressedSize: false,
    // The notices of the libraries that are bundled into the site.
    license: mode !== 'single' && !isSsrBuild && { fileName: 'LICENSES.txt' },
    // The single file loads no other, so it does not miss import.meta.
    rolldownOptions: {
      checks: { bundlerTimings: false, emptyImportMeta: false },
      output: {
        // A chunk is named by its hash, and GitHub Pages drops a name that begins with an underscore.
        hashCharacters: 'base36',
        ...(mode === 'single' || isSsrBuild ? {} : { codeSplitting: FEWER_FILES }),
      },
    },
    chunkSizeWarningLimit: mode === 'single' ? Infinity : 700,
  },
  server: { fs: { allow: ['content'] } },
  // The search's hot loop depends on its top-level constants staying `const`.
  worker: { format: 'iife', rolldownOptions: { output: { topLevelVar: false } } },
}));
