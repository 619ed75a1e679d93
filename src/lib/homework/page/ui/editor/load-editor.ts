import type CodeEditor from './CodeEditor.svelte';

export type { CodeEditor };

/** CodeMirror is large, so it comes only when there is a program to show. */
export const loadEditor = async (): Promise<typeof CodeEditor> =>
  (await import('./CodeEditor.svelte')).default;
