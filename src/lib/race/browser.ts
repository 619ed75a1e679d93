// All of race/ that other modules may use, and that needs a page or a worker.

export { default as Outlook } from './forecast/ui/Outlook.svelte';
export { default as ProofMarks } from './forecast/ui/ProofMarks.svelte';
export { default as SkipView } from './forecast/ui/SkipView.svelte';
export { loadForecaster, startForecaster, withoutStop } from './forecast/ui/forecaster.ts';

export { default as CodeView } from './inspectors/ui/CodeView.svelte';
export { default as FatalView } from './inspectors/ui/FatalView.svelte';
export { default as FoldedListing } from './inspectors/ui/FoldedListing.svelte';
export { default as HeatView } from './inspectors/ui/HeatView.svelte';
export { default as ListingLines } from './inspectors/ui/ListingLines.svelte';
export { loadListing } from './inspectors/ui/load-listing.ts';
export { default as StackView } from './inspectors/ui/StackView.svelte';
export { default as TreeView } from './inspectors/ui/TreeView.svelte';

export { default as KnightBoard } from './knight/ui/KnightBoard.svelte';
export { default as MoveArrow } from './knight/ui/MoveArrow.svelte';
export { KNIGHT } from './knight/ui/description.ts';
export { Player } from './knight/ui/player.svelte.ts';

export { default as Lanes } from './player/ui/Lanes.svelte';
export { default as Replay } from './player/ui/Replay.svelte';
export { default as ShowToggle } from './player/ui/ShowToggle.svelte';
export { default as Stage } from './player/ui/Stage.svelte';
export { default as Transport } from './player/ui/Transport.svelte';
export { FixedPlayback } from './player/ui/fixed-playback.svelte.ts';
export { commandFor, type PlayCommand } from './player/ui/keys.ts';
export type { LanePlayback } from './player/ui/lane-playback.svelte.ts';
export { Playhead } from './player/ui/playhead.svelte.ts';

export { default as QrCode } from './share/ui/QrCode.svelte';
export { default as ShareButton } from './share/ui/ShareButton.svelte';

export { default as PuzzleBoard } from './slots/ui/board/PuzzleBoard.svelte';
export type { BoardMarks } from './slots/marks.ts';
export { SLOTS } from './slots/ui/description.ts';
export { PuzzlePlayer } from './slots/ui/puzzle-player.svelte.ts';

export { default as PosterButton } from './whole/ui/PosterButton.svelte';
export { default as RacePoster } from './whole/ui/RacePoster.svelte';
export { default as RaceWhole } from './whole/ui/RaceWhole.svelte';
export { default as WholeView } from './whole/ui/WholeView.svelte';

export { default as InspectorFigure } from './widgets/parts/InspectorFigure.svelte';
export { default as RaceTools } from './widgets/parts/RaceTools.svelte';
export { playerFor, type RunProps } from './widgets/parts/figure-props.ts';
