// Two lint rules on the imports of src/. Type imports, dynamic imports and workers all count.

import { readdirSync, readFileSync } from 'node:fs';
import { posix, relative } from 'node:path';

/** @typedef {import('eslint').Rule.RuleModule} Rule */

const IMPORT = /(?<=\b(?:from |import\(?\s*)')[^'\n]+(?=')/g;

/** @type {(path: string) => string} */
const withSlashes = (path) => path.replaceAll('\\', '/');

/**
 * What a file imports: paths from the project's root, and packages by name.
 * @type {(file: string, text: string) => { target: string, index: number }[]}
 */
const importsIn = (file, text) =>
  [...text.matchAll(IMPORT)].map(({ 0: written, index }) => {
    const name = written.replace(/\?.*/, '').replace(/^\$lib\//, 'src/lib/');
    return { target: name.startsWith('.') ? posix.join(posix.dirname(file), name) : name, index };
  });

/**
 * A rule that asks `complaintAbout` of each import.
 * @type {(complaintAbout: (file: string, target: string) => string | null) => Rule}
 */
const ruleFor = (complaintAbout) => ({
  create: (context) => ({
    Program() {
      const file = withSlashes(relative(context.cwd, context.filename));
      for (const { target, index } of importsIn(file, context.sourceCode.text)) {
        const message = complaintAbout(file, target);
        if (message) context.report({ message, loc: context.sourceCode.getLocFromIndex(index) });
      }
    },
  }),
});

/**
 * The two entries of one folder that hold these files. Each is a file or a folder.
 * @type {(file: string, target: string) => string[]}
 */
function siblingsHolding(file, target) {
  const [from, to] = [file.split('/'), target.split('/')];
  const depth = from.findIndex((name, i) => name !== to[i]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join('/'));
}

/** @type {() => Map<string, Set<string>>} For each file and folder, the siblings that it imports. */
function readGraph() {
  const graph = new Map();
  for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
    const file = `src/${withSlashes(name)}`;
    if (!/\.(js|ts|svelte)$/.test(file)) continue;
    for (const { target } of importsIn(file, readFileSync(file, 'utf8'))) {
      const [from, to] = siblingsHolding(file, target);
      if (target.startsWith('src/')) graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  return graph;
}

/** @type {{ graph: ReturnType<typeof readGraph>, at: number } | undefined} */
let lastRead;
/** An editor keeps the linter running, so the graph is read again now and then. */
const FRESH_MS = 10_000;

/** No file and no folder may import itself by way of its siblings. */
export const noCircles = ruleFor((file, target) => {
  if (!target.startsWith('src/')) return null;
  if (!lastRead || Date.now() - lastRead.at > FRESH_MS) lastRead = { graph: readGraph(), at: Date.now() };
  const [from, to] = siblingsHolding(file, target);
  const routes = new Map([[to, [from, to]]]);
  for (const [entry, route] of routes) {
    if (entry === from) return `This import closes a circle: ${route.join(' → ')}.`;
    for (const next of lastRead.graph.get(entry) ?? [])
      if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return null;
});

/**
 * Each limit says that files which match `files` may import only what matches `only`, and nothing that matches `never`.
 * @type {(limits: { files: RegExp, only?: RegExp[], never?: RegExp, why: string }[]) => Rule}
 */
export const limitedImports = (limits) =>
  ruleFor((file, target) => {
    const broken = limits.find(
      ({ files, only, never }) =>
        files.test(file) && (never?.test(target) || only?.every((allowed) => !allowed.test(target))),
    );
    return broken ? `${broken.why} See docs/architecture.md.` : null;
  });
