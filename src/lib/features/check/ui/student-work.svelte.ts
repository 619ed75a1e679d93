import type { Shape } from '$lib/engine/board/board.ts';
import { USUAL_NAMES, type Names, type SearchForm, type TracedLanguage } from '../core/trace/lines.ts';
import { Checker, type Submission } from './checker.svelte.ts';

const isSameContent = (a: Blob | string, b: Blob | string): boolean =>
  a instanceof File && b instanceof File ? a.size === b.size && a.lastModified === b.lastModified : a === b;

/** All that a reader has given to the check page. */
class StudentWork {
  output = $state('');
  files: readonly Submission[] = $state.raw([]);
  readonly checker = new Checker();

  code = $state('');
  swapsTable = $state(false);

  trace = $state('');
  /** The board that the trace is of, if not the one that showed the symptom. */
  tracedBoard: Shape | null = $state.raw(null);
  /** Whether the trace is open under a printed tour. The other symptoms always show it. */
  isTracing = $state(false);
  language: TracedLanguage = $state('C');
  form: SearchForm = $state('recursion');
  names: Names = $state.raw(USUAL_NAMES);

  /** Students' files often share a name, so only the very same file is left out. It returns those that are new. */
  add(files: readonly Submission[]): Submission[] {
    const known = this.files.length;
    const all = [...this.files];
    for (const file of files) {
      const namesakes = all.filter(({ name }) => name === file.name || name?.startsWith(`${file.name} (`));
      if (namesakes.some(({ content }) => isSameContent(content, file.content))) continue;
      let name = file.name;
      for (let copy = 2; namesakes.some((other) => other.name === name); copy++)
        name = `${file.name} (${copy})`;
      all.push({ ...file, name });
    }
    this.files = all;
    return all.slice(known);
  }
}

/** One for the whole visit, so that it outlives the page: Back and a switch of language both build that anew. */
export const work = new StudentWork();
