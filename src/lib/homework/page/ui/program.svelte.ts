import { keep, kept, keptText, programs } from '$lib/base/browser.ts';
import { fieldsOf, withProgram, type KeptProgram } from '$lib/base/index.ts';
import { languageOf } from '../../run/language.ts';
import { TRACED_LANGUAGES, type TracedLanguage } from '../../trace/lines.ts';
import { isReplacement } from '../source.ts';

const FEW_LETTERS = 40;

const stamped = ({ text, name }: KeptProgram): KeptProgram => ({ text, name, keptAt: Date.now() });

interface Open extends KeptProgram {
  readonly language: TracedLanguage;
  /** The reader has set the language, so it is no longer guessed. */
  readonly isChosen: boolean;
}

const opened = ({ text, name }: KeptProgram): Open => ({
  text,
  name,
  // JavaScript is known only by its file's name.
  language: /\.js$/i.test(name) ? 'JavaScript' : (languageOf(text, name) ?? 'C'),
  isChosen: /\.js$/i.test(name),
});

/** What this tab had before a reload, or else the newest on the device. */
function lastOpen(): Open {
  const own = fieldsOf(kept('check/program'));
  const [text, language] = [own.get('text'), TRACED_LANGUAGES.find((name) => name === own.get('language'))];
  if (typeof text === 'string' && language)
    return { text, language, name: String(own.get('name') ?? ''), isChosen: own.get('isChosen') === true };
  const code = keptText('check/code');
  return opened((!code && programs.value.at(0)) || { text: code, name: '' });
}

/** The program in this tab's editor. Whatever takes its place, it stays among the `earlier` ones. */
export class OpenProgram {
  /** Rises when another program takes this one's place, and not when it is edited. */
  openings = $state(0);
  #open = $state.raw(lastOpen());

  get text(): string {
    return this.#open.text;
  }

  get name(): string {
    return this.#open.name;
  }

  get language(): TracedLanguage {
    return this.#open.language;
  }

  set language(language: TracedLanguage) {
    this.#show({ ...this.#open, language, isChosen: true });
  }

  get earlier(): readonly KeptProgram[] {
    return programs.value.filter(({ text }) => text !== this.text);
  }

  get isUnsaved(): boolean {
    return programs.unsaved !== null;
  }

  open(program: KeptProgram): void {
    this.#keepBoth(program);
    this.#show(opened(program));
    this.openings++;
  }

  /** `overwrites` says that most of the text was selected, however like it the new text is. */
  edit(text: string, overwrites: boolean): void {
    const { text: before, name, language, isChosen } = this.#open;
    // The first few letters of a program are not worth keeping.
    const isWorthKeeping = before.includes('\n') || before.length > FEW_LETTERS;
    if (isWorthKeeping && isReplacement(before, text)) return this.open({ text, name: '' });
    if (isWorthKeeping && overwrites) this.#keepBoth({ text, name });
    else programs.update((all) => withProgram(all, stamped({ text, name }), before));
    this.#show({
      text,
      name,
      isChosen,
      language: isChosen ? language : (languageOf(text, name) ?? language),
    });
  }

  forgetEarlier(): void {
    programs.update((all) => all.filter(({ text }) => text === this.text));
  }

  /** The open one is stored again, since another tab may have edited it, or pushed it off the list. */
  #keepBoth(next: KeptProgram): void {
    programs.update((all) => withProgram(withProgram(all, stamped(this.#open), null), stamped(next), null));
  }

  #show(open: Open): void {
    this.#open = open;
    keep('check/program', open);
  }
}
