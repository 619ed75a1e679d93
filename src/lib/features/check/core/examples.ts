// What the page offers to someone who has nothing to paste yet.

export const OUTPUT_EXAMPLES = {
  right: ' 1 20 17 12  3\n16 11  2  7 18\n21 24 19  4 13\n10 15  6 23  8\n25 22  9 14  5\ncount = 41\n',
  wrong: ' 1 20 17 12  3\n16 11  2  7 18\n21 24 19  4 14\n10 15  6 23  8\n25 22  9 13  5\ncount = 41\n',
};

export const TABLE_EXAMPLE =
  'int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};\nint dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};\n';
