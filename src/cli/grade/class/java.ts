// Compiles and runs a Java project in a scratch folder of its own. It is not confined.

import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { inEachLanguage } from '../../../lib/base/index.ts';
import {
  outlineOfJava,
  ungraded,
  visibleName,
  type ProgramRun,
  type Project,
  type Trial,
  type Ungraded,
} from '../../../lib/homework/index.ts';
import { tidyOnInterrupt } from '../../interrupt.ts';
import { runOnce } from '../run.ts';
import LIMITED from './Limited.java?raw';
import { classText } from './words.ts';

const COMPILE_SECONDS = 120;
const OUT_OF_TIME = 152;
/** Java's loops and calls cannot be counted, so a case's work is turned into processor time at a slow rate. */
const WORK_A_SECOND = 50_000_000;
const LEAST_SECONDS = 2;
/** By the clock. Only a program that sleeps or waits meets this. */
const LONGEST_WAIT = 60;

/** These start sooner, and keep one program from taking all the memory. */
const JAVA = ['java', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-Xmx256m'];
const JAVAC = [
  'javac',
  '-J-XX:+UseSerialGC',
  '-J-XX:TieredStopAtLevel=1',
  '-J-XX:-UsePerfData',
  '-J-Duser.language=en',
];

/** Each file goes in a folder of its own under its class's name, whatever a learning system called it. */
async function compile({ main, others }: Project, folder: string): Promise<Ungraded | null> {
  const files: string[] = [];
  for (const [i, text] of [main.text, ...others.map((file) => file.text), LIMITED].entries()) {
    await mkdir(join(folder, String(i)));
    files.push(join(String(i), outlineOfJava(text).fileName));
    await writeFile(join(folder, files[i]), text);
  }
  const command = [...JAVAC, '-encoding', 'UTF-8', '-proc:none', '-nowarn', '-cp', '.', '-d', '.', ...files];
  const { code, stopped, stderr } = await runOnce(command, '', COMPILE_SECONDS, folder);
  if (code === 0) return null;
  const errors = [...stderr.matchAll(/^(.*):(\d+): error: (.*)(?:\s.*\s.*\^\s+symbol: +(.*))?/gm)].slice(
    0,
    3,
  );
  if (stopped || errors.length === 0) throw new Error(`javac failed: ${visibleName(stderr.slice(-300))}`);
  const lines = errors.map(([, file, line, text, symbol = '']) =>
    visibleName(`${basename(file)}:${line}: ${text} ${symbol}`.trim()),
  );
  const lacksLibrary = errors.some(([, , , text]) =>
    /^package (?:javafx|org|lombok|com\.google)\S* does not exist/.test(text),
  );
  return lacksLibrary
    ? ungraded('not-run', (text) => [text.beyondUs, ...lines])
    : ungraded('compile-error', () => lines);
}

async function runCase(
  mainClass: string,
  trial: Trial,
  timeout: number | null,
  folder: string,
): Promise<ProgramRun> {
  const seconds = timeout ?? Math.max(LEAST_SECONDS, Math.ceil(trial.work / WORK_A_SECOND));
  const command = [
    ...JAVA,
    '-Djava.awt.headless=true',
    '-cp',
    '.',
    'KnightsTourLimited',
    mainClass,
    `${seconds}`,
    `${OUT_OF_TIME}`,
  ];
  const run = await runOnce(command, trial.input, LONGEST_WAIT + 10 * seconds, folder);
  if (run.code !== OUT_OF_TIME) return run;
  const cause = inEachLanguage((language) => classText[language].processorTime(seconds));
  return { ...run, stopped: 'time', cause };
}

export async function runJava(
  project: Project,
  trials: readonly Trial[],
  timeout: number | null,
): Promise<ProgramRun[] | Ungraded> {
  const folder = await mkdtemp(join(tmpdir(), 'knights-tour-'));
  const tidy = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    return await tidyOnInterrupt(tidy, async () => {
      const refusal = await compile(project, folder);
      if (refusal) return refusal;
      const { mainClass } = outlineOfJava(project.main.text);
      if (!mainClass) return ungraded('not-run', (text) => [text.beyondUs]);
      const runs: ProgramRun[] = [];
      for (const trial of trials) runs.push(await runCase(mainClass, trial, timeout, folder));
      const needsWindow = runs.some(({ stderr }) => stderr.includes('HeadlessException'));
      return needsWindow ? ungraded('not-run', (text) => [text.beyondUs]) : runs;
    });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' && syscall?.startsWith('spawn'))
      return ungraded('not-run', (text) => [text.noJava]);
    throw error;
  } finally {
    tidy();
  }
}
