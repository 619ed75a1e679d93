import { getContext, setContext, type Snippet } from 'svelte';

interface FigureContext {
  readonly tools?: Snippet;
}

const KEY = Symbol('figure');

export const setFigure = (figure: FigureContext): FigureContext => setContext(KEY, figure);

/** Undefined outside a lesson's figure. Inside one, a part shows only what a reader needs at first sight. */
export const getFigure = (): FigureContext | undefined => getContext(KEY);
