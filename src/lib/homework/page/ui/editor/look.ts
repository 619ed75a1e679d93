// The editor in the site's own colours. They are variables, so light and dark need no more.

import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--code-token-comment)' },
  {
    tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction],
    color: 'var(--code-token-keyword)',
  },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    color: 'var(--code-token-function)',
  },
  { tag: tags.literal, color: 'var(--code-token-constant)' },
]);

const theme = EditorView.theme({
  '&': {
    maxHeight: 'var(--editor-height)',
    overflow: 'hidden',
    border: '1px solid var(--edge)',
    borderRadius: 'var(--radius)',
    background: 'var(--raised)',
  },
  '&.cm-focused': { outline: '2px solid var(--ink)', outlineOffset: '-1px' },
  '.cm-scroller': { overflow: 'auto', fontFamily: 'var(--mono)', lineHeight: '1.5' },
  '.cm-content, .cm-gutter': { minHeight: '9rem' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--sunken)', color: 'var(--muted)' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-specialChar': { color: 'var(--amber)' },
  // The bar at the left is solid for the running line and doubled for the faulty one, so colour is not the only sign.
  '.cm-line': { borderLeft: '4px solid transparent', paddingLeft: '2px' },
  '.cm-line[data-lit=running]': { borderLeftColor: 'var(--path)', background: 'var(--path-soft)' },
  '.cm-line[data-lit=fault]': { borderLeft: '4px double var(--amber)', background: 'var(--amber-soft)' },
  '[data-note]': {
    padding: '0 var(--space-2) var(--space-1)',
    borderLeft: '4px solid var(--rule)',
    background: 'var(--sunken)',
    color: 'var(--muted)',
    font: 'var(--text-small)/1.4 var(--sans)',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  '[data-note=fault]': {
    borderLeft: '4px double var(--amber)',
    background: 'var(--amber-soft)',
    color: 'var(--amber)',
  },
});

export const look = [theme, syntaxHighlighting(colours)];
