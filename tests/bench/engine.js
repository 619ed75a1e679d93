import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { compileListing } from '../support/listings.js';
import { quantile, ratio, scratch, timeMs, yardstickMs } from './measure.js';

const LIBRARY = new URL('../../dist/lib/index.js', import.meta.url).href;

export const bundleCases = () =>
  build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: fileURLToPath(new URL('cases.js', import.meta.url)),
      outDir: scratch,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'cases.mjs', topLevelVar: false } },
    },
  });

export const run = (...request) =>
  JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', join(scratch, 'cases.mjs'), JSON.stringify(request)], {
      env: { ...process.env, LIBRARY },
    }),
  );

const call = (name, options) => () => run('call', name, options).ms;

function listing(file, words) {
  const program = compileListing(file);
  return program && (() => timeMs(() => spawnSync(program.command, [...program.args, ...words.split(' ')])));
}

async function* searches() {
  const dfs = call('search', { rows: 8, cols: 8, strategy: 'dfs', order: '43218765' });
  yield {
    what: '`search`, `dfs` on the yardstick’s case',
    value: await ratio(dfs, { rounds: 9 }),
    unit: 'Y',
    most: 1,
  };
  for (const file of ['dfs.c', 'Dfs.java', 'dfs.ts']) {
    const program = listing(file, '8 8 1 1 43218765');
    if (program)
      yield {
        what: `The listing \`${file}\` on the same`,
        value: await ratio(program, { rounds: 3 }),
        unit: 'Y',
      };
  }
  const warnsdorff = call('search', { rows: 5, cols: 5, start: [1, 2] });
  const value = await ratio(warnsdorff, { rounds: 9, unit: listing('warnsdorff.c', '5 5 1 2') });
  yield { what: '`warnsdorff` exhausting 5x5 from (1,2)', value, unit: 'of its C listing', most: 1 };
  const custom = call('search', { rows: 5, cols: 5, start: [1, 2], score: 'exits' });
  const slower = await ratio(custom, { rounds: 9, unit: warnsdorff });
  yield { what: '`custom` with `exits` on the same', value: slower, unit: 'times `warnsdorff`', most: 4 };
}

function* lanes() {
  for (const [name, settings, steps] of [
    ['`dfs` 8x8', { rows: 8, cols: 8, start: [1, 2], strategy: 'dfs' }, 1e8],
    ['`warnsdorff` 19x19', { rows: 19, cols: 19, start: [1, 2] }, 1e8],
    ['`dfs` 100x100', { rows: 100, cols: 100, strategy: 'dfs' }, 1e8],
    ['`dfs` 8x8', { rows: 8, cols: 8, start: [1, 2], strategy: 'dfs' }, 1e9],
    ['`dfs` 100x100', { rows: 100, cols: 100, strategy: 'dfs' }, 1e9],
    ['plain search for 30 queens', { puzzle: { name: 'queens', n: 30 }, rule: 'plain' }, 112_859_208],
  ]) {
    const { megabytes, seeks } = run('lane', settings, steps);
    const size = `${settings.puzzle ? 'all' : `10^${Math.log10(steps)}`} steps of ${name}`;
    if (steps < 1e9) {
      const y = quantile([yardstickMs(), yardstickMs(), yardstickMs()], 0.5);
      yield {
        what: `A seek in ${size}, 95th percentile`,
        value: quantile(seeks, 0.95) / y,
        unit: 'Y',
        most: 0.1,
      };
    }
    yield { what: `A lane’s memory at ${size}`, value: megabytes, unit: 'MB', most: 32 };
  }
}

async function* answers() {
  const small = await ratio(() => run('smallSolves').ms, { rounds: 3 });
  yield { what: '`solve`, the slowest case up to 20x20', value: small, unit: 'Y', most: 0.25 };
  const [million, four] = [1000, 2000].map((side) => ({ rows: side, cols: side }));
  yield { what: '`solve` 1000x1000', value: await ratio(call('solve', million)), unit: 'Y', most: 2 };
  const growth = await ratio(call('solve', four), { rounds: 3, unit: call('solve', million) });
  yield { what: '`solve` 2000x2000', value: growth, unit: 'times that', most: 5 };
  yield {
    what: 'Its process’s peak memory',
    value: run('call', 'solve', four).megabytes,
    unit: 'MB',
    most: 256,
  };
  const holed = await ratio(() => run('holedSolves').ms, { rounds: 3 });
  yield { what: '`solve` with holes, the slowest of 500 up to 20x20', value: holed, unit: 'Y', most: 2 };
  const count = await ratio(call('countTours', { rows: 6, cols: 6 }), { rounds: 3 });
  yield { what: '`countTours` 6x6', value: count, unit: 'Y', most: 15 };
}

export async function* benchEngine() {
  await bundleCases();
  yield* searches();
  yield* lanes();
  yield* answers();
}
