// Our stages in each language, and the computer's own compilers to run them with.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openingOf } from '../../src/lib/course/stages/growth.ts';
import { answerOf } from '../../src/lib/course/stages/order/puzzle.ts';
import { readListing } from '../../src/tooling/listings.ts';
import { scratchFolder } from './short-listings.ts';
import { requireProgram } from './tools.js';

const need = (names, skipped) => requireProgram(names, { skipped, remedy: `Install ${names[0]}.` });

export const TOOLS = {
  c: need(['cc', 'gcc', 'clang'], 'the stages in C'),
  java: need(['javac'], 'the stages in Java'),
  py: need(['python3', 'python'], 'the stages in Python'),
};

export const answerFor = async (number, language, page = 'en') =>
  answerOf(await readListing(page, `stage${number}.${language}`), language);

export async function openingFor(stage, language, drafts = new Map(), page = 'en') {
  const answer = await answerFor(stage.number, language, page);
  const before = await answerFor(stage.growsFrom.at(-1) ?? stage.number, language, page);
  return { answer, ...openingOf(stage, drafts, { before, answer }, 'Write it here.') };
}

/** Starting Java takes a while, so one process runs every program on every input, each in a class loader of its own. */
const JAVA_RUNNER = `import java.io.*; import java.net.*; import java.nio.file.*;
public class Runner { public static void main(String[] args) throws Exception {
  PrintStream out = System.out;
  for (String job : new String(System.in.readAllBytes()).split("\\f")) {
    String[] parts = job.split("\\t");
    System.setIn(new ByteArrayInputStream(parts[1].getBytes()));
    var loader = new URLClassLoader(new URL[] { Path.of("classes").toUri().toURL() });
    var main = loader.loadClass(parts[0] + ".Knight").getMethod("main", String[].class);
    main.setAccessible(true);
    try { main.invoke(null, (Object) args); }
    catch (java.lang.reflect.InvocationTargetException e) { out.print("Exception in thread \\"main\\" "); e.getCause().printStackTrace(out); }
    out.print("\\f");
  }
} }`;

/** Takes `[source, inputs]` pairs, and returns the outputs of each. */
export function runJava(jobs) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'Runner.java'), JAVA_RUNNER);
  const files = jobs.map(([source], i) => {
    mkdirSync(join(cwd, `p${i}`));
    writeFileSync(join(cwd, `p${i}/Knight.java`), `package p${i}; ${source}`);
    return `p${i}/Knight.java`;
  });
  execFileSync(TOOLS.java, ['-encoding', 'UTF-8', '-d', 'classes', ...files], { cwd });
  const input = jobs.flatMap(([, inputs], i) => inputs.map((text) => `p${i}\t${text}`)).join('\f');
  const outputs = execFileSync('java', ['Runner.java'], {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 1e8,
  }).split('\f');
  return jobs.map(([, inputs]) => outputs.splice(0, inputs.length));
}
