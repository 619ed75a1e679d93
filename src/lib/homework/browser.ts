// All of homework/ that other modules may use, and that needs a page or a worker.

export { default as ClassPage } from './class/ui/ClassPage.svelte';
export { default as StudentPage } from './class/ui/StudentPage.svelte';

export { default as LabForm } from './grade/ui/LabForm.svelte';
export { default as LabSamples } from './grade/ui/LabSamples.svelte';
export { default as LabStatement } from './grade/ui/LabStatement.svelte';
export { default as WhenDrawn } from './grade/ui/WhenDrawn.svelte';
export { useDrawing } from './grade/ui/drawing.ts';
export { labLink } from './grade/ui/link.ts';

export { default as CheckPanel } from './page/ui/CheckPanel.svelte';
export { default as VerdictBanner } from './page/ui/VerdictBanner.svelte';
export type { Note } from './page/ui/editor/annotations.ts';
export { loadEditor, type CodeEditor } from './page/ui/editor/load-editor.ts';
export { default as NoteList } from './page/ui/run/NoteList.svelte';
export { work } from './page/ui/student-work.svelte.ts';
export { default as TracePlayer } from './page/ui/tracing/TracePlayer.svelte';

export { compilerFor, DownloadFailed, OutOfMemory, type Compiler } from './run/ui/compilers.ts';
export { workplaceFor } from './run/ui/workplace.ts';
