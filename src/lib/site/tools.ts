/** Where each tool that is not in the menu opens. */
export const TOOL_PATHS = {
  solve: 'solve/',
  tours: 'tours/',
  queens: 'puzzles/',
  sudoku: 'puzzles/?puzzle=sudoku',
  rule: 'compare/?board=8x8&start=6,5&left=warnsdorff&right=custom',
} as const;

export type Tool = keyof typeof TOOL_PATHS;
