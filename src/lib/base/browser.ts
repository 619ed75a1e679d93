// All of base/ that other modules may use, and that needs a page or a worker.

export { keep, kept, keptText } from './storage/kept.ts';
export { programs } from './storage/programs.ts';
export {
  bestResults,
  bookmarks,
  lastSections,
  resetProgress,
  resets,
  setLessonSlug,
  tallies,
  useProgress,
  type ExerciseProgress,
} from './storage/progress.svelte.ts';
export { readerLanguage } from './storage/reader-language.ts';
export { Stored } from './storage/stored.ts';
export { progressText } from './storage/words.ts';

export { Connection, type WorkerLoader } from './tasks/connection.ts';
export { reportFailure, warnOfFallback } from './tasks/failure.ts';
export { LiveAnswer } from './tasks/live-answer.svelte.ts';
export { preload } from './tasks/preload.ts';
export { TaskRunner, useRunner, type TaskContext, type TaskState } from './tasks/runner.svelte.ts';
export { runOnPage, runSlice } from './tasks/slices.ts';
export { serveTasks } from './tasks/task-service.ts';
export { defineWorker } from './tasks/task-worker.ts';
export { watchVisibility } from './tasks/visibility.ts';
