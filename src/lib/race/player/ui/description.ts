// All that the shared lanes, tree, share dialog and embed page know of a puzzle.
// knight/ui/description.ts fills it in for the knight, and slots/ui/description.ts for queens and Sudoku.

import type { Component, Snippet } from 'svelte';
import type { BasicFrame, LaneOf, Square } from '$lib/engine/index.ts';
import type { Dictionary, Look, ParsedQuery } from '$lib/base/index.ts';
import type { SearchColour } from '$lib/ui/browser.ts';
import type { Comparison, Side, View } from '../../comparison.ts';
import type { ExploredTree } from '../../inspectors/tree-layout.ts';
import type { Recording, RecordingRequest } from '../../share/ui/recording.ts';
import type { PathKind } from '../../whole/words.ts';
import type { LaneSource } from './worker/lane-source.ts';

/** A race is all that an address holds: two searches, what is shown of them, and the step. Every race has this much. */
export interface BasicRace extends Pick<Comparison, 'show' | 'view' | 'inspect' | 'span' | 'step' | 'speed'> {
  readonly look?: Look;
}

export interface BoardProps<Settings, Frame extends BasicFrame> {
  lane: LaneOf<Settings, Frame>;
  /** Whether to mark the options of the next step, as it does by default. */
  showsNext?: boolean;
  /** The option that the reader points at in the list. */
  lit?: number | null;
  onpick?: (square: Square) => void;
  /** Layers to draw under the path. */
  underlay?: Snippet<[Settings]>;
}

export interface PositionProps<Settings> {
  settings: Settings;
  /** The choices of the bars that lead to one in the whole search, and its own. */
  path: readonly number[];
}

export interface OptionsProps<Settings, Frame extends BasicFrame> {
  lane: LaneOf<Settings, Frame>;
  /** Shows a question for the class, and hides the answer. */
  veiled: boolean;
  lit: number | null;
  /** Without it, the options cannot be pointed at. */
  onlight?: (option: number | null) => void;
}

export interface LaneWords<Settings, Frame extends BasicFrame> {
  /** A lane's heading: the search's name, its rules, and a badge once it has ended. */
  name(settings: Settings): string;
  /** `inFull` is for an exported picture, which must say all that is needed to run the search again. */
  /** `inFull` adds the usual ones too, for a picture that must stand alone. */
  rules(settings: Settings, inFull?: boolean): string[];
  hasLongRules(settings: Settings): boolean;
  badge(frame: Frame): string | null;
  /** What each counter counts. */
  readonly hints: Readonly<Partial<Record<string, string>>>;
  /** The sentence under the board, and the one that a screen reader hears after a step. */
  sentence(lane: LaneOf<Settings, Frame>): string;
  announcement(lane: LaneOf<Settings, Frame>): string;
  tree(lane: LaneOf<Settings, Frame>): ExploredTree;
  /** In the tree: a node of the path, levels that are folded away, and what is said when there is no path. */
  pathNode(number: number, name: string): string;
  fold(levels: number, placements: number, tours: number): string;
  noPath?(frame: Frame): string;
  /** What a bar of the whole search placed, in a few characters. */
  choice(settings: Settings, choice: number): string;
  /** The puzzle that is set, as an exported picture names it. */
  subject(settings: Settings): string;
  readonly embedTitle: string;
}

export interface PuzzleDescription<
  Settings,
  Frame extends BasicFrame,
  Race extends BasicRace = BasicRace,
> extends LaneSource<Settings, Frame> {
  /** The full page, and the bare one for an iframe. Both take the same query. */
  readonly path: string;
  readonly embedPath: string;
  read(query: string): ParsedQuery<Race>;
  write(race: Race): string;
  settingsOf(race: Race, side: Side): Settings;
  /** The inspectors that its page offers. */
  readonly views: readonly View[];

  readonly Board: Component<BoardProps<Settings, Frame>>;
  readonly Position: Component<PositionProps<Settings>>;
  readonly pathKind: PathKind;
  /** The list of what the search can try next, and the least width that it needs beside the board. */
  readonly Options: Component<OptionsProps<Settings, Frame>>;
  readonly optionsWidth: string;
  /** Whether the board marks the next options even in a lane that has no list of them. */
  readonly alwaysShowsNext: boolean;
  readonly words: Dictionary<LaneWords<Settings, Frame>>;
  /** The same only for settings that take the same steps. */
  identityOf(settings: Settings): string;
  /** The length of a full path. */
  depthOf(settings: Settings): number;
  colourOf(settings: Settings): SearchColour;

  /** An exported file's name, less its steps. */
  fileStem(searches: readonly Settings[]): string;
  /** The position as lines of text. */
  linesOf(lane: LaneOf<Settings, Frame>): Iterable<string>;
  readonly recordCsv?: (request: RecordingRequest<Settings>) => Promise<Recording>;
}
