// Finds the figure that each link such as `[(1,5)](#square=1,5)` points into.

/** @import { AST } from 'svelte/compiler' */
/** @typedef {AST.Fragment['nodes'][number]} Node */

/** These hold prose or code, and no board to light. */
const NO_TARGETS = [
  'Beside',
  'CallExercise',
  'Fold',
  'Functions',
  'LanguageChoice',
  'Link',
  'Predict',
  'Xiangqi',
  'Zoom',
];

/** @type {(fragment: AST.Fragment) => Node[]} */
export const allIn = ({ nodes }) =>
  nodes.flatMap((node) => [node, ...('fragment' in node ? allIn(node.fragment) : [])]);

/** @type {(node: Node) => boolean} */
const isMention = (node) =>
  node.type === 'RegularElement' &&
  node.name === 'a' &&
  node.attributes.some(
    (each) =>
      each.type === 'Attribute' &&
      each.name === 'href' &&
      Array.isArray(each.value) &&
      each.value[0].type === 'Text' &&
      /^#\w+=/.test(each.value[0].data),
  );

/**
 * A link inside a `Beside` points into its figure. Any other points into the last figure above it in its section,
 * or else the first below.
 * @type {(fragment: AST.Fragment, filename: string) => Map<Node, Node>}
 */
export function mentionsIn(fragment, filename) {
  const nodes = allIn(fragment);
  const figures = nodes.filter((node) => node.type === 'Component' && !NO_TARGETS.includes(node.name));
  /** @type {(name: string) => Node[]} */
  const named = (name) => nodes.filter((node) => 'name' in node && node.name === name);
  const headings = named('h2').map(({ start }) => start);

  return new Map(
    nodes.filter(isMention).map((link) => {
      const beside = named('Beside').find(({ start, end }) => start < link.start && link.start < end);
      const from = beside?.start ?? headings.findLast((start) => start < link.start) ?? 0;
      const to = beside?.end ?? headings.find((start) => start > link.start) ?? Infinity;
      const near = figures.filter(({ start }) => from < start && start < to);
      const figure = (!beside && near.findLast(({ start }) => start < link.start)) || near.at(0);
      if (!figure) throw new Error(`${filename}: a link points into a figure, but its section has none.`);
      return [link, figure];
    }),
  );
}
