// Bundles the command and the library into dist/. The site is built by vite.config.ts.

import { chmodSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { defineConfig, type BuildEnvironmentOptions } from 'vite';
import { generated } from './src/tooling/generated.ts';
import { listingSkeletons } from './src/tooling/listing-skeletons.ts';

// The search's hot loop is a quarter faster with its imports in one chunk and its constants left `const`.
const FAST = { minifyInternalExports: false, topLevelVar: false };

const MAIN: BuildEnvironmentOptions = {
  rolldownOptions: {
    input: { 'cli/main': 'src/cli/main.ts', 'lib/index': 'src/lib/index.ts' },
    output: { ...FAST, chunkFileNames: 'lib/engine.js' },
  },
};

/** Built apart, so that the command loads none of their code. */
const WORKERS: BuildEnvironmentOptions = {
  outDir: 'dist/cli/workers',
  rolldownOptions: { input: globSync('src/cli/**/*.worker.ts'), output: FAST },
};

export default defineConfig(({ mode }) => ({
  tsconfig: 'tsconfig.package.json',
  publicDir: false,
  logLevel: 'warn',
  plugins: [
    generated('listing-skeletons', listingSkeletons),
    // npm marks the command executable only as it links it, and a rebuild would undo that.
    { name: 'executable', writeBundle: () => chmodSync('dist/cli/main.js', 0o755) },
  ],
  build: { ssr: true, target: 'node20', minify: false, ...(mode === 'workers' ? WORKERS : MAIN) },
}));
