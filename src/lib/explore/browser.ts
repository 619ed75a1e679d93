// All of explore/ that other modules may use, and that needs a page or a worker.

export { default as PlotSvg } from './chart/ui/PlotSvg.svelte';
export { categoryAxis } from './chart/ui/axes.ts';
export type { Plot } from './chart/ui/plot.ts';

export { default as ComparePanel } from './compare/ui/ComparePanel.svelte';

export { default as ExperimentsPage } from './experiments/ui/ExperimentsPage.svelte';

export { default as ColourTally } from './holes/ui/ColourTally.svelte';
export { default as DrawingBoard } from './holes/ui/DrawingBoard.svelte';
export { loadHolesWorker, startHolesWorker } from './holes/ui/live.ts';

export { default as TourViewer } from './map/ui/TourViewer.svelte';

export { default as PuzzlePanel } from './puzzles/ui/PuzzlePanel.svelte';

export { default as NameList } from './rule/ui/NameList.svelte';
export { default as ScoreBox } from './rule/ui/ScoreBox.svelte';
export { Draft } from './rule/ui/draft.svelte.ts';

export { default as PuzzleFields } from './solve/ui/PuzzleFields.svelte';
export { default as SolvePage } from './solve/ui/SolvePage.svelte';
export { default as ProofBoard } from './solve/ui/proof/ProofBoard.svelte';
export { default as StoneLayer } from './solve/ui/proof/StoneLayer.svelte';

export { default as ToursPage } from './tours/ui/ToursPage.svelte';
export { HISTORIC_TOURS, type HistoricTour } from './tours/ui/historic.ts';
