// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work straight
// after a clone. It is also npm's `prepare` step. `--build` builds everything regardless, `--package` leaves the
// site out, and `--install` builds nothing.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json'];

/** `marker` is a file that only a finished build leaves. */
const BUILDS = [
  {
    script: 'build:package',
    marker: 'dist/lib/index.d.ts',
    sources: [
      ...SETTINGS,
      'tsconfig.package.json',
      'vite.package.config.ts',
      'src/cli',
      'src/lib',
      'src/tooling',
      'content/listings',
    ],
  },
  {
    script: 'build:site',
    marker: 'build/knights-tour-lab.html',
    sources: [...SETTINGS, 'svelte.config.js', 'vite.config.ts', 'src', 'content', 'static', 'scripts'],
  },
];

/** @param {string[]} words */
function npm(words) {
  const command = `npm ${words.join(' ')}`;
  console.error(`> ${command}`);
  // Standard output is left alone, since `npm pack --json` prints its answer there.
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { stdio: ['ignore', 2, 2] };
  const program = process.env.npm_execpath ?? '';
  // On Windows `npm` is a batch file, which only a shell can run.
  const { status } =
    basename(program) === 'npm-cli.js'
      ? spawnSync(process.execPath, [program, ...words], options)
      : spawnSync(command, { ...options, shell: true });
  if (status === 0) return;
  console.error(`Failed: ${command}`);
  process.exit(status ?? 1);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }>}
 */
const packagesIn = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};

/**
 * A native part is optional, and npm leaves it out in silence on the wrong Node. The build still needs it.
 * @param {ReturnType<typeof packagesIn>[string]} entry
 */
function isNeeded({ optional, os, cpu, libc }) {
  if (!optional) return true;
  if (!os?.includes(process.platform) || !cpu?.includes(process.arch)) return false;
  return (
    !libc ||
    libc.includes(
      JSON.stringify(process.report.getReport()).includes('glibcVersionRuntime') ? 'glibc' : 'musl',
    )
  );
}

/** Compares versions and not dates, because Git touches the lockfile far more often than it changes. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, entry]) => path === '' || !isNeeded(entry) || installed[path]?.version === entry.version,
  );
}

/**
 * A folder's own date counts too: it is the only trace of a deleted file.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

// Vite's native parts need this, and fail obscurely without it.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `This is Node ${process.versions.node}, and the build needs 20.19 or a later 20, or else 22.12 or later.\n` +
      'Install the LTS version from https://nodejs.org, then run this again.',
  );
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// Asked to install a Git URL globally, npm links its temporary clone, deletes it and reports success.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error(
    'npm cannot install this globally from Git. Run "npm pack URL", then "npm install -g" that file.',
  );
  process.exit(1);
}

if (!isInstalled()) {
  // Without scripts, or `prepare` would start this file again. The rest undoes what an outer npm may pass down.
  npm(['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--include=dev', '--no-global', '--no-dry-run']);
}

const wanted = process.argv.includes('--package') ? BUILDS.slice(0, 1) : BUILDS;

for (const { script, marker, sources } of process.argv.includes('--install') ? [] : wanted) {
  const isFresh = existsSync(marker) && sources.every((source) => lastChange(source) <= lastChange(marker));
  if (isFresh && !process.argv.includes('--build')) continue;
  const began = new Date();
  npm(['run', script]);
  // Dated from its beginning, so that an edit made during the build still counts as newer.
  if (existsSync(marker)) utimesSync(marker, began, began);
}
