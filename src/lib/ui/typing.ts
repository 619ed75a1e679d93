/** Whether the key goes to a field, or to a dialog in front of the page. */
export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element &&
  target.matches(
    'input:not([type=range], [type=radio], [type=checkbox]), select, textarea, [contenteditable], dialog, dialog *',
  );
