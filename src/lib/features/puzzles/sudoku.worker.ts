import { serveTasks } from '$lib/tasks/task-service.ts';
import { judgeSudoku } from './core/sudoku-verdict.ts';
import type { SudokuGrid } from './core/sudoku.ts';

const tasks = { verdict: (grid: SudokuGrid) => judgeSudoku(grid) };

export type SudokuTasks = typeof tasks;

serveTasks(tasks);
