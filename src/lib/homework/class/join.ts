// Makes one text of a program that is in several files, since our compilers take one. Each line remembers its file.

import { codeOf } from '../page/tracing/statements.ts';
import { languageOf } from '../run/language.ts';
import type { SourceLanguage } from '../run/program.ts';
import { baseOf } from './intake/files.ts';
import {
  fileCalled,
  importsOf,
  INCLUDE,
  isHeader,
  type Project,
  type SourceFile,
} from './intake/programs.ts';

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Joined {
  readonly language: SourceLanguage;
  readonly text: string;
  /** By line, from 0. Null for a line of ours. */
  readonly places: readonly (Place | null)[];
}

type Line = readonly [text: string, place: Place | null];

const linesOf = ({ path, text }: SourceFile): Line[] =>
  text.split('\n').map((line, i) => [line, { file: baseOf(path), line: i + 1 }]);

const joined = (language: SourceLanguage, lines: readonly Line[]): Joined => ({
  language,
  text: lines.map(([text]) => text).join('\n'),
  places: lines.map(([, place]) => place),
});

/** Names that C keeps to their own file, so that two files may each have one. */
const privateNamesIn = ({ text }: SourceFile): string[] =>
  [...codeOf(text, 'C').matchAll(/^(?:static|const)\b[^=(;[{]*?(\w+)\s*[=(;[]/gm)].map(([, name]) => name);

function joinC({ language, main, others }: Project, withUnits: boolean): Joined {
  const seen = new Set([main]);
  const expanded = (file: SourceFile): Line[] =>
    linesOf(file).flatMap((line): Line[] => {
      const name = INCLUDE.exec(line[0])?.[1];
      const included = name && fileCalled(name, file, [main, ...others]);
      if (!included) return [line];
      if (seen.has(included)) return [['', line[1]]];
      seen.add(included);
      return expanded(included);
    });
  const lines = expanded(main);
  const taken = new Set(privateNamesIn(main));
  for (const unit of withUnits ? others : []) {
    // Of two files of one name, as in an old copy of the project, only the nearer belongs.
    if (seen.has(unit) || isHeader(unit) || fileCalled(unit.path, main, others) !== unit) continue;
    seen.add(unit);
    const own = new Set(privateNamesIn(unit));
    const clashes = [...own].filter((name) => taken.has(name));
    lines.push(
      ...clashes.map((name): Line => [`#define ${name} ${name}_${seen.size}`, null]),
      ...expanded(unit),
      ...clashes.map((name): Line => [`#undef ${name}`, null]),
    );
    for (const name of own) taken.add(name);
  }
  const isCpp = [...seen].some(({ text, path }) => languageOf(text, path) === 'C++');
  return joined(isCpp ? 'C++' : language, lines);
}

/** One line of ours saves the modules where Python will look for them. */
function joinPython({ main, others }: Project): Joined {
  const modules = new Map([main, ...others].flatMap((file) => importsOf(file, others)));
  // A module that says `from .board import` needs its neighbours where they really were.
  const isInPackage = /^from \./m.test(main.text);
  const home = isInPackage ? 'own_package/' : '';
  const folder = main.path.slice(0, -baseOf(main.path).length);
  for (const file of others)
    if (file.path.startsWith(folder)) modules.set(home + file.path.slice(folder.length), file);
  const lines = linesOf(main);
  if (modules.size === 0) return joined('Python', lines);
  // They are saved as UTF-8, whatever their first lines say.
  const texts = [...modules].map(([path, { text }]) => [path, text.replace(/^(\s*#.*)coding[:=]/m, '$1')]);
  const save = `(p.parent.mkdir(parents=True, exist_ok=True), p.write_text(text, "utf-8"))`;
  const paths = `((__import__("pathlib").Path(name), text) for name, text in ${JSON.stringify(texts)})`;
  const at = lines.findLastIndex(([text]) => text.startsWith('from __future__')) + 1;
  lines.splice(at, 0, [
    `${isInPackage ? '__package__ = "own_package"; ' : ''}[${save} for p, text in ${paths}]`,
    null,
  ]);
  return joined('Python', lines);
}

/** The likeliest first. A second leaves out the `.c` files that nothing includes, since they may be old drafts. */
export function joinsOf(project: Project): Joined[] {
  const { language, main, others } = project;
  if (language === 'Python') return [joinPython(project)];
  if (language === 'Java') return [joined(language, [main, ...others].flatMap(linesOf))];
  const [whole, alone] = [joinC(project, true), joinC(project, false)];
  return whole.text === alone.text ? [whole] : [whole, alone];
}
