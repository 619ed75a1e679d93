// A class as learning systems hand it over, and the sheet that it must get under the default assignment.

import { readFileSync } from 'node:fs';
import { FAULTS, filesOf, statusFor } from './class-programs.js';
import { inGbk, zipOf } from './zip.js';

const SURNAMES = '陆王李赵钱孙周吴郑冯陈';
const GIVEN = '平伟芳强磊静敏杰丽涛明';
const LATIN = 'abcdefghijk';

const chineseName = (i) => SURNAMES[i % 11] + GIVEN[Math.floor(i / 11) % 11];
const latinName = (i) => [100, 10, 1].map((unit) => LATIN[Math.floor(i / unit) % 10]).join('');

const mapped = (files, path, content = (text) => text) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [path(name), content(text)]));

const fromWindows = (text) => inGbk(text.replaceAll('\n', '\r\n'));
const BESIDE = { '实验报告.docx': zipOf({ 'word/document.xml': '<a/>' }), 'main.exe': 'MZ\0\0' };

/** Each gives the name that the sheet must show, and the class's files. */
const PACKINGS = [
  function folder(files, i) {
    const name = `student-${latinName(i)}`;
    const place = (file) =>
      file.endsWith('.java') ? `${name}/src/cn/lab/knight/${file}` : `${name}/${file}`;
    return [name, { ...mapped({ ...files, ...BESIDE }, place), [`__MACOSX/${name}/._main.c`]: '\0\x05' }];
  },
  function xuexitong(files, i) {
    const name = `${20260000 + i}-${chineseName(i)}`;
    const own = { ...mapped(files, (file) => `马踏棋盘/${file}`, fromWindows), ...BESIDE };
    return [name, { [`${name}.zip`]: zipOf(own, { names: 'gbk' }) }];
  },
  function moodleFolder(files, i) {
    const name = `Ada ${latinName(i)}`;
    const own = zipOf({ ...files, '__MACOSX/._main.c': '\0\x05', '.DS_Store': '\0' }, { names: 'unstated' });
    return [name, { [`${name}_${7000 + i}_assignsubmission_file_/作业.zip`]: own }];
  },
  function moodleLoose(files, i) {
    const name = `Bo ${latinName(i)}`;
    return [
      name,
      mapped({ ...files, ...BESIDE }, (file) => `${name}_${7000 + i}_assignsubmission_file_${file}`),
    ];
  },
  function canvas(files, i) {
    const name = `cai${latinName(i)}`;
    return [
      name,
      mapped(files, (file) => `${name}_${5000 + i}_88${i}${file.length}_${file.replace('.', '-1.')}`),
    ];
  },
  function numbered(files, i) {
    const name = `${20260000 + i}_${chineseName(i)}`;
    return [
      name,
      mapped(
        { ...files, ...BESIDE },
        (file) => `${name}_${file}`,
        (text) => (typeof text === 'string' ? fromWindows(text) : text),
      ),
    ];
  },
  function loose(files, i) {
    const [name, [first, second]] = [`dee-${latinName(i)}`, Object.keys(files)];
    return [
      name,
      second ? { [`${name}.zip`]: zipOf(files) } : mapped(files, () => first.replace(/^\w+/, name)),
    ];
  },
];

const C = filesOf('C', { greeting: 'Twin' })['main.c'];
const listing = readFileSync(new URL('../../content/listings/short/stage5.c', import.meta.url), 'utf8');
const right = { language: 'C', fault: 'none', turn: 0 };

/** Those whom no packing makes. */
const ODD_ONES = [
  [{ name: 'rar' }, { 'rar.rar': 'Rar!\x1a\x07\0' }],
  [{ name: 'report-only' }, { 'report-only/report.docx': BESIDE['实验报告.docx'] }],
  [
    { name: 'two-programs' },
    { 'two-programs/a.c': C.replace('Twin', 'A'), 'two-programs/b.c': C.replace('Twin', 'B') },
  ],
  [{ name: 'twin-a', ...right, sameAs: 'twin-b' }, { 'twin-a.c': C }],
  [
    { name: 'twin-b', ...right, sameAs: 'twin-a' },
    { 'twin-b.c': `// Mine\n${C.replaceAll('board', 'grid').replaceAll('  ', '\t')}` },
  ],
  [
    { name: 'ours', ...right, sameAs: 'stage5.c' },
    { 'ours.c': listing.replaceAll('placements++', 'placements ++') },
  ],
];

const LANGUAGES = ['C', 'Python', 'C', 'Java', 'C++'];

/** The lists have lengths with no common factor, so a large class has most combinations. */
export function classOf(size, { languages = LANGUAGES, faults = FAULTS, withOddOnes = true } = {}) {
  const members = withOddOnes ? [...ODD_ONES] : [];
  for (let i = 0; members.length < size; i++) {
    const language = languages[i % languages.length];
    const choices = {
      fault: faults[i % faults.length],
      turn: (3 * i) % 8,
      greeting: `请输入 ${latinName(i)}`,
      isSplit: i % 3 === 1,
    };
    const [name, files] = PACKINGS[i % PACKINGS.length](filesOf(language, choices), i);
    members.push([{ name, language, ...choices }, files]);
  }
  const files = mapped(
    Object.assign({}, ...members.map(([, own]) => own)),
    (path) => `数据结构-作业三/${path}`,
  );
  return { students: members.map(([student]) => student), zip: zipOf(files, { names: 'gbk' }) };
}

/** Those of seed 1. The fourth is the one that needs a backtrack. */
const CASES = '3x4@2,1 4x5@4,5 7x3@3,1 8x3@4,1 7x3@5,1 4x3@3,3 3x7@1,4 3x5@2,2 3x2@3,1 1x1@1,1'
  .split(' ')
  .map((text) => {
    const [rows, cols, ...start] = text.match(/\d+/g).map(Number);
    return { rows, cols, start };
  });

/** Name, status, the cases' statuses, the total, and whom it equals. Languages in `notRun` are listed as such. */
export function expectedRow({ name, language, sameAs, ...choices }, notRun) {
  const row = { name, status: 'unread', cases: [], total: null, sameAs };
  if (!language) return row;
  if (notRun.includes(language)) return { ...row, status: 'not-run' };
  if (choices.fault === 'typo') return { ...row, status: 'compile-error', total: 0 };
  const cases = CASES.map((trial) => statusFor(trial, choices));
  const passed = (...indices) => indices.filter((i) => cases[i] === 'pass').length;
  const total = 10 * passed(0, 1, 2, 3, 4, 9) + 20 * passed(3) + 5 * passed(5, 6, 7, 8);
  return { ...row, status: 'graded', cases, total };
}

/** The command's rows, in the form and the order of the expected ones. Any row too many comes last. */
export function rowsInJson(json, students) {
  const place = ({ name }) => [...students, { name }].findIndex((student) => student.name === name);
  return JSON.parse(json)
    .students.sort((a, b) => place(a) - place(b))
    .map(({ name, status, cases, total, sameAs }) => ({
      name,
      status,
      cases: cases.map((mark) => mark.status),
      total,
      sameAs,
    }));
}

const STATUSES = {
  graded: 'Marked',
  'compile-error': 'Does not compile',
  'not-run': 'Not run',
  unread: 'Not read',
};

/** A student's line of the page's sheet, up to its remarks. The page cannot run Java. */
export function expectedLine(student) {
  const { name, status, cases, total, sameAs = '' } = expectedRow(student, ['Java']);
  const count = (wanted, ...indices) => indices.filter((i) => cases[i] === wanted).length;
  const unclear = count('unclear', ...cases.keys());
  const parts = [10 * count('pass', 0, 1, 2, 3, 4, 9), 20 * count('pass', 3), 5 * count('pass', 5, 6, 7, 8)];
  const numbers = [total, ...parts, count('pass', ...cases.keys()), unclear];
  return String([
    name,
    unclear ? 'To settle' : STATUSES[status],
    ...numbers.map((number) => (total === null ? '' : number)),
    student.language,
    sameAs,
  ]);
}

/** Without the column of student numbers. */
export const linesInCsv = (csv) =>
  csv
    .split('\n')
    .slice(1, -1)
    .map((line) => String(line.split(',', 11).toSpliced(1, 1)));
