// Builds the teaching listings, for the tests and for the benchmark, which runs under bare Node.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { findProgram, requireProgram } from './tools.js';

const FOLDER = fileURLToPath(new URL('../../content/listings/', import.meta.url));

/** For runs too short to repay the optimising compiler. */
export const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

const LANGUAGES = {
  '.c': {
    tool: (skipped) => requireProgram(['cc', 'gcc', 'clang'], { skipped, remedy: 'Install a C compiler.' }),
    build(cc, source, folder) {
      const command = join(folder, `${parse(source).name}.exe`);
      execFileSync(cc, [
        '-std=c89',
        '-pedantic-errors',
        '-O2',
        '-Wall',
        '-Wextra',
        '-Werror',
        '-o',
        command,
        source,
      ]);
      return { command, args: [] };
    },
  },
  '.java': {
    tool: (skipped) => requireProgram(['javac'], { skipped, remedy: 'Install a JDK.' }),
    build(javac, source, folder) {
      execFileSync(javac, [
        ...QUICK_JVM.map((flag) => `-J${flag}`),
        '-Xlint:all',
        '-Werror',
        '-d',
        folder,
        source,
      ]);
      // The java beside javac is sure to read its class files; the first on PATH may be older.
      const command = findProgram([join(dirname(javac), `java${extname(javac)}`)]) ?? 'java';
      return { command, args: ['-cp', folder, parse(source).name] };
    },
  },
  '.py': {
    tool: (skipped) => requireProgram(['python3', 'python'], { skipped, remedy: 'Install Python 3.' }),
    build(python, source) {
      // The one on PATH may be a version manager's shim, which takes longer to start than most runs last.
      const command = execFileSync(python, ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' });
      return { command: command.trim(), args: [source] };
    },
  },
  '.ts': {
    tool: () => process.execPath,
    build(node, source, folder) {
      const script = join(folder, `${parse(source).name}.mjs`);
      const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 };
      writeFileSync(
        script,
        ts.transpileModule(readListing(parse(source).base), { compilerOptions }).outputText,
      );
      return { command: node, args: [script] };
    },
  },
};

/** The file name of every listing, such as `dfs.c`. */
export const LISTINGS = readdirSync(FOLDER).filter((file) => extname(file) in LANGUAGES);

export const readListing = (file) => readFileSync(join(FOLDER, file), 'utf8');

let scratch;

/** Deletes all that compileListing has built. */
export function removeCompiledListings() {
  if (scratch) rmSync(scratch, { recursive: true, force: true });
  scratch = undefined;
}

process.once('exit', removeCompiledListings);

/**
 * Compiles a listing into a temporary folder and returns `{ command, args }`, to which the caller appends
 * the listing's own arguments. Without the compiler it returns undefined, loudly, and in CI it throws.
 */
export function compileListing(file) {
  const language = LANGUAGES[extname(file)];
  const tool = language.tool(`the listing ${file}`);
  if (!tool) return undefined;
  scratch ??= mkdtempSync(join(tmpdir(), 'knights-tour-listings-'));
  return language.build(tool, join(FOLDER, file), scratch);
}
