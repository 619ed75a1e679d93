// Stops the build at markdown that was left unread, which the reader would see as brackets and asterisks.

/** @import { AST } from 'svelte/compiler' */

const MARKDOWN = /.{0,20}(\]\([^\s)]*\)|\*\*|`).{0,20}/u;
const VERBATIM = ['code', 'pre', 'math'];

/** @type {(fragment: AST.Fragment) => string[]} */
const textsIn = ({ nodes }) =>
  nodes.flatMap((node) => {
    if (node.type === 'Text') return [node.data];
    if (!('fragment' in node) || ('name' in node && VERBATIM.includes(node.name))) return [];
    // A prop, such as a prediction's question, is plain text.
    const props = (node.type === 'Component' ? node.attributes : []).flatMap((prop) =>
      prop.type === 'Attribute' && Array.isArray(prop.value) ? prop.value : [],
    );
    return [...props.flatMap((part) => (part.type === 'Text' ? [part.data] : [])), ...textsIn(node.fragment)];
  });

/** @type {(fragment: AST.Fragment, filename: string) => void} */
export function refuseRawMarkdown(fragment, filename) {
  for (const text of textsIn(fragment)) {
    const [raw] = MARKDOWN.exec(text) ?? [];
    if (raw)
      throw new Error(`${filename}: this markdown would show as it is: ${raw}. See docs/writing-lessons.md.`);
  }
}
