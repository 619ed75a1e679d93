<!-- An experiment on its page: the chart first, then its reading. Settings, table and exports fold away below. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage, href, PresentButton, useText } from '$lib/ui/browser.ts';
  import ChartCanvas from '../../chart/ui/ChartCanvas.svelte';
  import HeatMaps from '../../chart/ui/HeatMaps.svelte';
  import { EXPERIMENTS } from '../list.ts';
  import { experimentText } from '../words/page.ts';
  import Control from './Control.svelte';
  import Exports from './Exports.svelte';
  import LabSettings from './LabSettings.svelte';
  import LabState from './LabState.svelte';
  import ReportTable from './ReportTable.svelte';
  import type { Lab } from './lab.svelte.ts';
  import { reporterOf } from './reporters.ts';

  let { lab, isSettingUp = $bindable() }: { lab: Lab; isSettingUp: boolean } = $props();

  const language = getLanguage();
  const text = useText(experimentText);
  const { fields, words } = $derived(EXPERIMENTS[lab.setup.experiment]);
  const report = $derived(reporterOf(lab.setup.experiment)(lab.setup, lab.results, language, lab.speed));
  const isComplete = $derived(lab.isComplete);
  const label = $derived(`${report.title} · ${report.conditions}`);
  const hrefOf = (run: string): string => href(language, 'compare/', run);

  let shown: HTMLElement;
  let opened: 'table' | 'export' | null = $state(null);

  $effect(() => {
    const watched = lab;
    untrack(() => watched.wake());
    return () => watched.sleep();
  });
</script>

{#snippet fold(name: string, isOpen: boolean, onclick: () => void)}
  <button type="button" class="button small" aria-expanded={isOpen} {onclick}>{name}</button>
{/snippet}

<div
  class="stack"
  data-experiment={lab.setup.experiment}
  data-status={lab.status}
  data-fresh={lab.isRecomputed}
>
  <div class="heading row">
    <h1>{words[language].question}</h1>
    {#if fields.includes('counter')}
      <div class="offstage">
        <Control field="counter" setup={lab.setup} onchange={(change) => lab.change(change)} />
      </div>
    {/if}
  </div>
  <div bind:this={shown}>
    {#if report.chart.kind === 'plot'}
      <ChartCanvas plot={report.chart} label="{label}. {text.seeTable}" {hrefOf} />
    {:else}
      <HeatMaps heat={report.chart} {hrefOf} />
    {/if}
  </div>
  <div class="reading">
    <p aria-live="polite" data-reading>{isComplete ? report.reading : ''}</p>
    {#if !isComplete || lab.status === 'failed'}<LabState {lab} />{/if}
  </div>
  <div class="tools offstage row">
    {@render fold(text.settings, isSettingUp, () => (isSettingUp = !isSettingUp))}
    {#each ['table', 'export'] as const as name (name)}
      {@render fold(text[name], opened === name, () => (opened = opened === name ? null : name))}
    {/each}
    {#if opened === 'export'}<Exports {lab} {report} shown={() => shown} />{/if}
    <PresentButton isIconOnly />
  </div>
  <div class="tools offstage" hidden={!isSettingUp}><LabSettings {lab} /></div>
  {#if opened === 'table'}<ReportTable table={report.table} {label} {hrefOf} />{/if}
  <p class="note">
    {report.conditions}<br />{report.notes.join(language === 'zh' ? '' : ' ')}
    <span class="tools offstage">{text.select}</span>
  </p>
</div>

<style>
  .heading {
    justify-content: space-between;
    margin-top: var(--space-3);
  }

  h1 {
    margin: 0;
    font-size: clamp(var(--text-heading), 2.1vw, var(--text-title));
  }

  .reading {
    display: grid;
    align-content: center;
    min-height: 2rem;
    font-size: var(--text-fluid);
  }

  p {
    margin: 0;
  }

  @media print {
    .tools {
      display: none;
    }
  }

  @media (max-width: 40rem) {
    .reading {
      min-height: 6em;
    }
  }
</style>
