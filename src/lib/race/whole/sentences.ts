// What is said of a picture: on its bars, under it, and in its place to a reader who cannot see it.

import type { Bar, Picture, Span } from '../../engine/index.ts';
import type { Language } from '../../base/index.ts';
import { backtracksIn, costliestIn, costOf, endingIn, fateOf, type WholeLane } from './lane.ts';
import { quietIn } from './rows.ts';
import { pathTerms, wholeText, type PathKind, type PathTerms } from './words.ts';

const COSTLIEST_TOLD = 3;

/** Only all of a run is 100% of it. */
export function percent(share: number): string {
  if (share < 0.001) return '<0.1%';
  if (share >= 0.995 && share < 1) return '>99%';
  return `${share < 0.1 ? Number((100 * share).toFixed(1)) : Math.round(100 * share)}%`;
}

export class Sentences {
  readonly text: (typeof wholeText)[Language];
  readonly terms: PathTerms;

  constructor(language: Language, kind: PathKind) {
    [this.text, this.terms] = [wholeText[language], pathTerms[language][kind]];
  }

  /** What was found is told unless the colours show it: one solution, or none yet. */
  totals(picture: Picture, lane: WholeLane): string {
    const ending = endingIn(picture, lane);
    const totals = this.text.totals(picture.explored, backtracksIn(picture), ending !== null);
    const found = picture.explored === lane.steps ? lane.found : null;
    const isPlain = found === null || (ending === 'solved' ? found === 1 : !ending && found === 0);
    return isPlain ? totals : this.text.list(this.text.found(found), totals);
  }

  /** What may be written on a bar, the longest first. */
  labels(bar: Bar, picture: Picture, lane: WholeLane): string[] {
    const { text, terms } = this;
    const name = lane.nameOf(bar.choice);
    const subject = terms.one(bar.level + 1, name);
    if (bar.lifted === Infinity) return [text.says(subject, terms.fate[fateOf(bar, picture, lane)]), name];
    const cost = text.backtracks(costOf(bar));
    // The step that lifts it is part of its cost.
    const share = (2 * costOf(bar)) / picture.explored;
    const ofRun = text.ofRun(percent(share), endingIn(picture, lane) !== null);
    const brief = share >= 0.4 ? [ofRun, percent(share)] : [cost];
    return [text.says(subject, cost, ofRun), ...brief.map((fact) => text.says(name, fact)), name];
  }

  bar(bar: Bar, picture: Picture, lane: WholeLane): string {
    const { placed, lifted } = bar;
    const when = lifted === Infinity ? this.text.since(placed) : this.text.lasted(placed, lifted);
    return this.text.sentences(this.labels(bar, picture, lane)[0], when);
  }

  /** Of bars on consecutive levels that share their fate. */
  block(bars: readonly Bar[], picture: Picture, lane: WholeLane): string {
    if (bars.length === 1) return this.labels(bars[0], picture, lane)[0];
    const subject = this.terms.several(bars[0].level + 1, bars[0].level + bars.length);
    return this.text.says(subject, this.terms.fate[fateOf(bars[0], picture, lane)]);
  }

  /** In the order of time: what stands, the costliest dead branches, and what comes to stand after them. */
  alternative(picture: Picture, lane: WholeLane, span: Span): string {
    const quiet = quietIn(picture, span, endingIn(picture, lane) !== null);
    const costliest = costliestIn(picture, span, COSTLIEST_TOLD, quiet);
    const firstWrong = Math.min(...costliest.map(({ placed }) => placed));
    const standing = picture.bars
      .filter(
        ({ placed, lifted }) => lifted === Infinity && placed <= span.to && span.from <= picture.explored,
      )
      .sort((a, b) => a.level - b.level);
    const early = standing.filter(({ placed }) => placed < firstWrong);
    const late = standing.slice(early.length);
    const lifted = blocksOf(picture, span, quiet).filter(([first]) => first.lifted < Infinity);
    return this.text.sentences(
      this.text.says(lane.name, this.totals(picture, lane)),
      ...[early, ...lifted]
        .filter((block) => block.length > 0)
        .map((block) => this.block(block, picture, lane)),
      ...costliest.map((bar) => this.labels(bar, picture, lane)[0]),
      ...(late.length > 0 ? [this.#lateBlock(late, picture, lane)] : []),
    );
  }

  #lateBlock(bars: readonly Bar[], picture: Picture, lane: WholeLane): string {
    const when = this.text.placedOver(bars[0].placed, bars[bars.length - 1].placed);
    return this.text.list(this.block(bars, picture, lane), when);
  }
}

/** The bars of the first `quiet` levels, across the span: those that are still standing, and then the lifted. */
export function blocksOf({ bars, explored }: Picture, { from, to }: Span, quiet: number): Bar[][] {
  const middle = (from + Math.min(to, explored)) / 2;
  const across = bars
    .filter(({ level, placed, lifted }) => level < quiet && placed <= middle && middle < lifted)
    .sort((a, b) => a.level - b.level);
  const standing = across.filter(({ lifted }) => lifted === Infinity);
  return [standing, across.slice(standing.length)].filter((block) => block.length > 0);
}
