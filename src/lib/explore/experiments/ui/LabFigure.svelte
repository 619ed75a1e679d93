<!-- An experiment in a lesson: its chart, and a link to the rest. -->
<script lang="ts" module>
  /** The settings are written as in an address. What the build has not computed is computed here. */
  export type ExperimentProps = Partial<Record<SetupField, string>> & { children?: Snippet };
</script>

<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { watchVisibility } from '$lib/base/browser.ts';
  import { carry, Figure, getLanguage, href, useText } from '$lib/ui/browser.ts';
  import HeatBoards from '../../chart/ui/HeatBoards.svelte';
  import PlotSvg from '../../chart/ui/PlotSvg.svelte';
  import { setupFrom, writeExperiment } from '../address.ts';
  import type { ExperimentName } from '../list.ts';
  import type { SetupField } from '../setup.ts';
  import { experimentText } from '../words/page.ts';
  import LabState from './LabState.svelte';
  import { Lab } from './lab.svelte.ts';
  import type { Reporter } from './report.ts';

  /** Each widget brings its own reporter, so that a lesson loads no other. */
  type Props = ExperimentProps & { experiment: ExperimentName; reporter: Reporter };

  let { experiment, reporter, children, ...values }: Props = $props();

  const language = getLanguage();
  const text = useText(experimentText);
  const setup = untrack(() => setupFrom(experiment, values));
  const lab: Lab =
    carry(
      () => setup,
      (): Lab => lab,
    ) ?? new Lab(setup);
  const isComplete = $derived(lab.isComplete);
  const { chart, title, reading } = $derived(reporter(setup, lab.results, language, null));
  const label = $derived(`${title}. ${isComplete ? reading : text.incomplete}`);

  onDestroy(() => lab.sleep());
</script>

<Figure bare>
  <div data-experiment={experiment}>
    {#if !isComplete}
      <div {@attach watchVisibility((visible) => visible && lab.wake())}><LabState {lab} /></div>
    {/if}
    {#if chart.kind === 'plot'}<PlotSvg plot={chart} {label} />
    {:else}<HeatBoards heat={chart} {label} hrefOf={(run) => href(language, 'compare/', run)} />{/if}
  </div>
  {#snippet caption()}
    <div class="caption">
      {@render children?.()}
      <a href={href(language, 'experiments/', writeExperiment(setup))}>{text.full}</a>
    </div>
  {/snippet}
</Figure>

<style>
  .caption {
    margin-top: var(--space-2);
  }

  .caption :global(p:last-of-type) {
    display: inline;
  }

  a {
    color: inherit;
    white-space: nowrap;
  }

  @media print {
    a {
      display: none;
    }
  }
</style>
