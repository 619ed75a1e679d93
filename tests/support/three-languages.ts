// Runs a program in C, Java or Python, from its text.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { QUICK_JVM } from './listings.js';
import { compileC89, scratchFolder } from './short-listings.ts';
import { findProgram, requireProgram } from './tools.js';

const skipped = 'the course’s programs';
export const TOOLS = {
  c: requireProgram(['cc', 'gcc', 'clang'], { skipped, remedy: 'Install a C compiler.' }),
  java: requireProgram(['javac'], { skipped, remedy: 'Install a JDK.' }),
  py: requireProgram(['python3', 'python'], { skipped, remedy: 'Install Python 3.' }),
};

/** Those that this machine can run. */
export const RUNNABLE = Object.keys(TOOLS).filter((language) => TOOLS[language]);

const runner = (command, args) => (input) =>
  execFileSync(command, args, { input, encoding: 'utf8', timeout: 60_000 }).replaceAll('\r', '');

/** For each program, a function from its input to its output. C is strict C89, and javac is started only once. */
export function buildAll(language, sources) {
  if (language === 'c') return sources.map((source) => compileC89(TOOLS.c, source));
  const folder = scratchFolder();
  const files = sources.map((source, i) => {
    const file = join(folder, `program${i}.${language}`);
    writeFileSync(file, language === 'java' ? `package p${i}; ${source}` : source);
    return file;
  });
  if (language === 'py') return files.map((file) => runner(TOOLS.py, [file]));
  execFileSync(TOOLS.java, [
    ...QUICK_JVM.map((flag) => `-J${flag}`),
    '-encoding',
    'UTF-8',
    '-d',
    folder,
    ...files,
  ]);
  const java = findProgram([join(dirname(TOOLS.java), `java${extname(TOOLS.java)}`)]) ?? 'java';
  return sources.map((source, i) =>
    runner(java, [...QUICK_JVM, '-cp', folder, `p${i}.${/class (\w+)/.exec(source)[1]}`]),
  );
}
