// All of course/ that other modules may use, and that needs a page or a worker.

export { default as LessonList } from './contents/ui/LessonList.svelte';
export { default as LessonSteps } from './contents/ui/LessonSteps.svelte';
export { default as ResetProgress } from './contents/ui/ResetProgress.svelte';

export { explainStep } from './exercises/ui/sentences.ts';

export { default as PracticePage } from './practice/ui/PracticePage.svelte';

export { default as RecursionView } from './recursion/ui/RecursionView.svelte';
export { default as VisitCode } from './recursion/ui/VisitCode.svelte';

export { default as TransferProgress } from './transfer/ui/TransferProgress.svelte';

export { default as TreeDrawing } from './tree/ui/TreeDrawing.svelte';
export { default as WholeTreeView } from './tree/ui/WholeTreeView.svelte';
