import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { listingText } from '../../src/lib/race/inspectors/listing.ts';
import { withChineseComments } from '../../src/tooling/comments.ts';
import { listingFiles, readFunctions, readListing } from '../../src/tooling/listings.ts';
import { QUICK_JVM } from '../support/listings.js';
import { compileC89, scratchFolder } from '../support/short-listings.ts';
import { requireProgram } from '../support/tools.js';

const tool = (names, remedy) => requireProgram(names, { skipped: 'the Chinese listings', remedy });
const cc = tool(['cc', 'gcc', 'clang'], 'Install a C compiler.');
const javac = tool(['javac'], 'Install a JDK.');
const python = tool(['python3', 'python'], 'Install Python 3.');

const FILES = listingFiles();
const download = async (page, file) => listingText(await readListing(page, file));

/** By the highlighter's grammar, which knows nothing of how comments are translated. */
const textOf = ({ lines }, isComment) =>
  lines.map(({ pieces }) =>
    pieces
      .flatMap(([text, kind]) => ((kind === 'comment') === isComment ? text : []))
      .join('')
      .trim(),
  );

test.each(FILES)(
  '%s has the same code in Chinese, and every comment but a command is Chinese',
  async (file) => {
    const [en, zh] = [await readListing('en', file), await readListing('zh', file)];
    expect(textOf(zh, false)).toEqual(textOf(en, false));
    const english = textOf(zh, true).filter(
      (comment) => /[a-z]/i.test(comment) && !/\p{sc=Han}/u.test(comment),
    );
    expect(english.filter((comment) => !/^\S+ {3}\S/.test(comment))).toEqual([]);
    expect(
      listingText(zh)
        .split('\n')
        .filter((line) => stringWidth(line) > 80),
    ).toEqual([]);
  },
);

test('a comment with no Chinese stops the build, and no Chinese is left over', async () => {
  expect(() => withChineseComments('new.c', ['i++; // Adds one.'])).toThrow(/new\.c.*"Adds one\."/);
  const all = (await Promise.all(FILES.map((file) => download('zh', file)))).join('');
  const chinese = Object.values(JSON.parse(readFileSync('content/listings/comments.zh.json', 'utf8')));
  expect(chinese.filter((text) => !all.includes(text))).toEqual([]);
});

/** As the least forgiving compiler reads UTF-8 on Chinese Windows: any high byte takes the next byte with it. */
const misread = (text) =>
  Buffer.from(text)
    .toString('latin1')
    .replace(/[\x80-\xff][^]/g, '?');
const codeOf = (text) =>
  text
    .replace(/\/\*[^]*?\*\/|\/\/.*/g, '')
    .replace(/"(?:\\.|[^"\n])*"/g, '""')
    .replace(/\s+/g, ' ');

test('C and Java lose no code when they are read as GBK', async () => {
  expect(codeOf(misread('// 马\ni++;\n'))).not.toContain('i++');
  for (const file of FILES.filter((name) => /\.(c|java)$/.test(name)))
    expect(codeOf(misread(await download('zh', file))), file).toBe(codeOf(await download('en', file)));
});

test.skipIf(!cc || !javac || !python)(
  'a Chinese download in each language runs as its own comments say',
  async () => {
    const folder = scratchFolder();
    const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' });
    const save = async (file) => {
      writeFileSync(join(folder, file), await download('zh', file));
      return file;
    };
    const [, flags] = /javac (.*)/.exec(await download('zh', 'WarnsdorffStack.java'));
    await save('WarnsdorffStack.java');
    // This is javac's default on Chinese Windows, before Java 18.
    run(
      javac,
      '-J-Dfile.encoding=GBK',
      ...QUICK_JVM.map((flag) => `-J${flag}`),
      '-Werror',
      ...flags.split(' '),
    );
    run(
      cc,
      '-std=c89',
      '-pedantic-errors',
      '-Wall',
      '-Werror',
      '-o',
      'c.exe',
      await save('warnsdorff_stack.c'),
    );
    const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 };
    writeFileSync(
      join(folder, 'ts.mjs'),
      ts.transpile(await download('zh', 'warnsdorff_stack.ts'), compilerOptions),
    );
    const outputs = [
      run(join(folder, 'c.exe')),
      run('java', ...QUICK_JVM, '-cp', '.', 'WarnsdorffStack'),
      run(python, await save('warnsdorff_stack.py')),
      run(process.execPath, 'ts.mjs'),
      compileC89(cc, await download('zh', 'stage4.c'))('5 5 1 1'),
    ];
    for (const output of outputs) expect(output).toContain('placements: 25');
  },
);

test('a lesson gets whole functions with their comments, and a wrong name stops the build', async () => {
  expect(listingText(await readFunctions('zh', 'prune.c', ['hopeless', 'degree']))).toMatch(
    /^\/\* 能否.*\nint hopeless.*\n( .*\n)+\}\n\n\/\* 出口数.*\nint degree.*\n( .*\n)+\}\n$/,
  );
  expect(listingText(await readFunctions('en', 'prune.java', ['countEnds']))).toMatch(
    /^(\/\/ .*\n){2}static int countEnds.*\n( .*\n)+\}\n$/,
  );
  expect(listingText(await readFunctions('en', 'prune.py', ['countEnds']))).toMatch(
    /^(# .*\n){2}def count_ends.*\n( .*\n)+ {4}return ends\n$/,
  );
  await expect(readFunctions('en', 'prune.c', ['hopeful'])).rejects.toThrow(/prune\.c.*hopeful/);
});
