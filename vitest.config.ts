import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { generated } from './src/tooling/generated.ts';
import { listingSkeletons } from './src/tooling/listing-skeletons.ts';
import { boundImports } from './tests/support/bound-imports.ts';
import { testsNeeding } from './tests/support/needs.ts';

const alias = { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) };

// No test is timed; these only end a hang on a slow machine.
const shared = { setupFiles: ['tests/support/seed.ts'], testTimeout: 120_000, hookTimeout: 120_000 };

/** These import components, if only through a module's browser.ts, and so need the site's own configuration. */
const WITH_COMPONENTS = [
  'tests/unit/*widgets.test.ts',
  'tests/unit/{experiments,forecast-charts,reports,whole-tree}.test.ts',
];

/** These need nothing built, but each takes seconds, mostly to sweep thousands of cases. */
const SLOW = [
  'tests/unit/{count,forecast,holes,own-rule,puzzle-machine,score,search,solve-tour,timeline}.test.ts',
  'tests/unit/{diagnosis,judging,printed-kinds,printed-round-trip,printed-surroundings,traced-programs}.test.ts',
  'tests/unit/{architecture,exercises,package-ready,run-python,teaching}.test.ts',
];

const buildFirst = {
  globalSetup: 'tests/support/build-first.ts',
  // Node loads the built library itself, so that a rerun never gets an old copy from Vite.
  server: { deps: { external: [/\/dist\/lib\/(index|engine)\.js$/] } },
};

const unit = (name: string, include: string[], exclude: string[], options = {}) => ({
  plugins: [boundImports, generated('listing-skeletons', listingSkeletons)],
  resolve: { alias },
  // They change no module, so they can share what is loaded and compiled.
  test: { ...shared, name, isolate: false, include, exclude, ...options },
});

const [site, built, compiled] = ['site', 'package', 'compiler'].map(testsNeeding);
const elsewhere = [...WITH_COMPONENTS, ...site, ...built, ...compiled];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      unit('quick', ['tests/unit/*.test.ts'], [...elsewhere, ...SLOW]),
      unit('slow', SLOW, elsewhere),
      unit('compiler', compiled, WITH_COMPONENTS),
      unit('package', built, WITH_COMPONENTS, buildFirst),
      unit('site', site, WITH_COMPONENTS, buildFirst),
      // Svelte's runes as a browser runs them, but with no DOM.
      {
        plugins: [svelte({ configFile: false })],
        resolve: { alias, conditions: ['browser'] },
        test: {
          ...shared,
          name: 'tasks',
          include: ['tests/tasks/*.test.ts'],
          environment: './tests/support/client-environment.ts',
        },
      },
      // Widgets as the site prerenders them.
      {
        extends: './vite.config.ts',
        plugins: [boundImports],
        test: { ...shared, ...buildFirst, name: 'widgets', isolate: false, include: WITH_COMPONENTS },
      },
    ],
  },
});
