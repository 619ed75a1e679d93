// The code editor. Only this folder knows CodeMirror, which is loaded when there is a program to show.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { javaLanguage } from '@codemirror/lang-java';
import { pythonLanguage } from '@codemirror/lang-python';
import { indentOnInput, indentUnit } from '@codemirror/language';
import { Compartment, Transaction } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { TracedLanguage } from '../../../trace/lines.ts';
import { annotate, annotations, hasLine, type Annotations } from './annotations.ts';
import { look } from './look.ts';

const GRAMMARS = {
  C: cppLanguage,
  'C++': cppLanguage,
  Java: javaLanguage,
  Python: pythonLanguage,
  JavaScript: javaLanguage,
};

interface Options {
  readonly parent: HTMLElement;
  readonly text: string;
  readonly label: string;
  readonly hint: string;
  /** In spaces. */
  readonly indent: number;
  /** The reader's change is made only if this returns true. */
  readonly onedit: (text: string, overwrites: boolean) => boolean;
  /** The reader has put the cursor on a line, with a tap or a click. */
  readonly ontap: (line: number) => void;
  readonly onrun: () => void;
}

function overwritesMost({ changes }: Transaction): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return 2 * removed > changes.length;
}

export class Editor {
  readonly #view: EditorView;
  readonly #grammar = new Compartment();
  /** True while the page answers a keystroke. A line that moves then must not draw the view from the cursor. */
  #isTyping = false;

  constructor({ parent, text, label, hint, indent, onedit, ontap, onrun }: Options) {
    this.#view = new EditorView({
      parent,
      doc: text,
      // Tab is left to the browser, so that it moves on as it does everywhere.
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run: () => (onrun(), true) }, ...defaultKeymap, ...historyKeymap]),
        [
          history(),
          lineNumbers(),
          highlightSpecialChars(),
          indentOnInput(),
          indentUnit.of(' '.repeat(indent)),
        ],
        [this.#grammar.of([]), annotations, look, placeholder(hint), EditorView.lineWrapping],
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.domEventHandlers({
          click: (_, { state }) => ontap(state.doc.lineAt(state.selection.main.head).number),
          // The page opens a dropped file. The editor would insert its text.
          drop: ({ dataTransfer }) => !!dataTransfer?.files.length,
        }),
      ],
      dispatchTransactions: (transactions, view) => {
        const edit = transactions.findLast((each) => each.docChanged && !each.annotation(Transaction.remote));
        if (edit) {
          this.#isTyping = true;
          setTimeout(() => (this.#isTyping = false));
        }
        if (!edit || onedit(edit.newDoc.toString(), transactions.some(overwritesMost)))
          view.update(transactions);
      },
    });
  }

  setText(text: string): void {
    const { doc } = this.#view.state;
    if (text === doc.toString()) return;
    const changes = { from: 0, to: doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    this.#view.scrollDOM.scrollTop = 0;
  }

  setLanguage(language: TracedLanguage): void {
    this.#view.dispatch({ effects: this.#grammar.reconfigure(GRAMMARS[language]) });
  }

  annotate(given: Annotations): void {
    this.#view.dispatch({ effects: annotate.of(given) });
  }

  /** Scrolls only the editor. CodeMirror's own way would move the page too, away from the board. */
  reveal(line: number | null): void {
    if (this.#isTyping || line === null) return;
    // By then CodeMirror has measured the notes that came with it.
    requestAnimationFrame(() => {
      const { state, scrollDOM: box } = this.#view;
      if (!hasLine(state.doc, line)) return;
      const { top, bottom } = this.#view.lineBlockAt(state.doc.line(line).from);
      if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight)
        box.scrollTop = top - box.clientHeight / 3;
    });
  }

  show(line: number): void {
    requestAnimationFrame(() => {
      const { state, scrollDOM: box } = this.#view;
      if (hasLine(state.doc, line)) box.scrollTop = this.#view.lineBlockAt(state.doc.line(line).from).top;
    });
  }

  focusAt(position: number): void {
    const anchor = Math.min(position, this.#view.state.doc.length);
    this.#view.dispatch({ selection: { anchor } });
    this.#view.focus();
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    if (!hasLine(doc, line)) return;
    const { from } = doc.line(line);
    this.focusAt(from);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  }

  destroy(): void {
    this.#view.destroy();
  }
}
