// Runs many versions of one function of a stage, with the computer's own compilers, and compares what they print.
// A loop or a call uses up a budget, so no version runs for ever.

import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameIn } from '../../src/lib/base/index.ts';
import { replacing } from '../../src/lib/course/stages/functions.ts';
import { scratchFolder } from './short-listings.ts';
import { TOOLS } from './stage-programs.ts';

const BUDGET = 40_000;

const linesOf = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', maxBuffer: 1e8, ...options })
    .trimEnd()
    .split('\n');

/** For C and Java. Each version gets its number, and its loops spend the budget. */
const numbered = (text, name, i) =>
  text
    .replace(new RegExp(`\\b${name}\\(`), `${name}_${i}(`)
    .replace(/(while \(|for \([^;]*;)/g, '$1 spend() &&');

function notCompiling(answer, name, versions) {
  const all = versions.map((text, i) => `#line 1 "${i}"\n${text.replace(`${name}(`, `${name}_${i}(`)}`);
  const input = `${answer.text}\n${all.join('\n')}`;
  const { stderr } = spawnSync(TOOLS.c, ['-w', '-fsyntax-only', '-x', 'c', '-'], { input, encoding: 'utf8' });
  return new Set(stderr.match(/^\d+(?=:\d+:\d+:)/gm)?.map(Number));
}

function inC(answer, name, versions, inputs) {
  const [, type, parameters] = new RegExp(`^(\\w+) ${name}\\((.*)\\) \\{`, 'm').exec(versions[0]);
  const given = parameters === 'void' ? '' : parameters.replace(/int |\[\]/g, '');
  const broken = notCompiling(answer, name, versions);
  const mended = versions.map((text, i) =>
    broken.has(i) ? `${type} ${name}(${parameters}) { _exit(1); }` : text,
  );
  const chooser = `${type} ${name}(${parameters});
    ${mended.map((text, i) => numbered(text, name, i)).join('\n')}
    ${type} (*versions[])(${parameters}) = { ${versions.map((_, i) => `${name}_${i}`)} };
    ${type} ${name}(${parameters}) { spend(); ${type === 'void' ? '' : 'return'} versions[version](${given}); }`;
  const source = `#include <stdio.h>
    #include <string.h>
    #include <sys/wait.h>
    #include <unistd.h>
    int version, spent;
    int spend(void) { if (++spent > ${BUDGET}) _exit(2); return 1; }
    #define main run
    ${replacing(answer, name, chooser).text.replace(/while \((?=depth|j >|now)/g, '$& spend() &&')}
    #undef main
    int main(void) {
      char *inputs[] = { ${inputs.map((input) => JSON.stringify(input))} }, first[${inputs.length}][2000], now[2000];
      for (version = 0; version < ${versions.length}; version++) {
        int isSame = 1;
        for (int i = 0; isSame && i < ${inputs.length}; i++) {
          int ends[2], status;
          pipe(ends);
          if (!fork()) {
            close(ends[0]); dup2(ends[1], 1);
            stdin = fmemopen(inputs[i], strlen(inputs[i]), "r");
            run(); fflush(stdout); _exit(0);
          }
          close(ends[1]);
          FILE *printed = fdopen(ends[0], "r");
          now[fread(now, 1, sizeof now - 1, printed)] = 0;
          fclose(printed); wait(&status);
          if (version == 0) strcpy(first[i], now);
          isSame = status == 0 && !strcmp(first[i], now);
        }
        dprintf(1, "%d\\n", isSame);
      }
    }`;
  const program = join(scratchFolder(), 'orders');
  // A variable that is read before it is set must not hold the right value by luck.
  const flags = ['-w', '-ftrivial-auto-var-init=pattern', '-x', 'c', '-o', program, '-'];
  execFileSync(TOOLS.c, flags, { input: source });
  return linesOf(program, []);
}

const PYTHON_DRIVER = `import contextlib, io, json, sys
before, after, versions, inputs = json.load(sys.stdin)
before, after = (compile(part, 'stage', 'exec') for part in (before, after))
def spend():
    global spent
    spent += 1
    if spent > ${BUDGET}: raise RecursionError
    return True
def printed(version, typed):
    global spent
    spent, sys.stdin, names = 0, io.StringIO(typed), {'spend': spend}
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            for part in (before, version, after): exec(part, names)
        except Exception: return None
    return out.getvalue()
first = [printed(versions[0], typed) for typed in inputs]
for version in versions:
    print(int(all(text and printed(version, typed) == text for typed, text in zip(inputs, first))))`;

function inPython(answer, name, versions, inputs) {
  const spending = (text) =>
    text.replace(/while (?=\w)/g, 'while spend() and ').replace(/(?<!def )\bvisit\(/g, 'spend() and visit(');
  const parts = spending(replacing(answer, name, '\f').text).split('\f');
  const input = JSON.stringify([...parts, versions.map(spending), inputs]);
  return linesOf(TOOLS.py, ['-c', PYTHON_DRIVER], { input });
}

function javaClass(answer, name, versions, inputs) {
  const [, type, parameters] = new RegExp(`static (\\w+) ${name}\\((.*)\\) \\{`).exec(versions[0]);
  const given = parameters.replace(/int(\[\])? /g, '');
  const calls = versions.map((text, i) =>
    text
      ? `case ${i}: ${type === 'void' ? `${name}_${i}(${given}); return` : `return ${name}_${i}(${given})`};`
      : '',
  );
  const oneLine = (text, i) => text && `/*${i}*/ ${numbered(text, name, i).replace(/\/\/.*|\n/g, ' ')}`;
  const chooser = `${versions.map(oneLine).join('\n')}
    static ${type} ${name}(${parameters}) { spend(); switch (version) { ${calls.join(' ')} default: throw new Error(); } }
    static int version, spent;
    static boolean spend() { if (++spent > ${BUDGET}) throw new Error(); return true; }
    static String printed(String typed) throws Exception {
      for (var field : Knight.class.getDeclaredFields()) {
        if (field.getName().matches("spent|traced|depth|placements")) field.setInt(null, 0);
        if (field.getName().matches("board|moves")) for (int[] row : (int[][]) field.get(null)) java.util.Arrays.fill(row, 0);
        if (field.getName().matches("tried|moveCount|path.*")) java.util.Arrays.fill((int[]) field.get(null), 0);
      }
      var bytes = new java.io.ByteArrayOutputStream();
      System.setOut(new java.io.PrintStream(bytes));
      in = new Scanner(typed);
      try { run(null); } catch (Throwable failure) { return null; }
      return bytes.toString();
    }
    public static void main(String[] args) throws Exception {
      var out = System.out;
      String[] inputs = { ${inputs.map((input) => JSON.stringify(input))} }, first = new String[inputs.length];
      for (int i = 0; i < inputs.length; i++) first[i] = printed(inputs[i]);
      for (; version < ${versions.length}; version++) {
        int i = 0;
        while (i < inputs.length && first[i].equals(printed(inputs[i]))) i++;
        out.println(i == inputs.length ? 1 : 0);
      }
    }`;
  const text = answer.text
    .replace('void main(', 'void run(')
    .replace(/while \((?=depth|j >|now)/g, '$& spend() &&');
  return replacing({ ...answer, text }, name, chooser).text.replaceAll(/^ *trace\(.*|trace\([^;{]*\);/gm, '');
}

/** All of a language's programs at once, since Java is slow to start. A version that does not compile is dropped. */
function inJava(jobs, inputsOf) {
  const cwd = scratchFolder();
  const left = jobs.map(({ versions }) => [...versions]);
  for (let errors = [1]; errors.length > 0;) {
    const sources = jobs.map((job, i) =>
      javaClass(job.answer, job.name, left[i], inputsOf(job)).replaceAll('Knight', `Knight${i}`),
    );
    sources.forEach((source, i) => writeFileSync(join(cwd, `Knight${i}.java`), source));
    const flags = [
      '-J-Duser.language=en',
      '-J-XX:TieredStopAtLevel=1',
      '-Xmaxerrs',
      '99999',
      '-XDshould-stop.ifError=FLOW',
    ];
    const { stderr } = spawnSync(TOOLS.java, [...flags, ...jobs.map((_, i) => `Knight${i}.java`)], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
    const lines = sources.map((source) => source.split('\n'));
    errors = [...stderr.matchAll(/^Knight(\d+)\.java:(\d+): error/gm)];
    for (const [, file, line] of errors) {
      const version = /^\/\*(\d+)/.exec(lines[file][line - 1])?.[1];
      if (!Number(version)) throw new Error(stderr.slice(0, 2000));
      left[file][version] = '';
    }
  }
  return jobs.map((_, i) => linesOf('java', ['-XX:TieredStopAtLevel=1', `Knight${i}`], { cwd }));
}

/** A job is `{ answer, name, versions }`, with our own version first. Returns whether each prints just what ours does. */
export function actLikeOurs(language, jobs, inputsOf) {
  const each = (run) =>
    jobs.map((job) => run(job.answer, nameIn(language, job.name), job.versions, inputsOf(job)));
  const lines = language === 'java' ? inJava(jobs, inputsOf) : each(language === 'c' ? inC : inPython);
  return lines.map((marks) => marks.map((mark) => mark.trim() === '1'));
}
