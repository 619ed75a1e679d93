<!-- Shows its content once a lab's cases are known, or says why it has none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Notice, TaskProgress, useText } from '$lib/ui/browser.ts';
  import type { Drawn } from '../samples.ts';
  import { gapIn, type Lab } from '../lab.ts';
  import { labText } from '../words/lab.ts';
  import { casesText } from '../words/page.ts';
  import type { Drawing } from './drawing.ts';

  let { lab, drawing, children }: { lab: Lab; drawing: Drawing; children: Snippet<[Drawn]> } = $props();

  const [text, cases] = [useText(labText), useText(casesText)];
</script>

{#if !drawing.answer}
  <TaskProgress task={drawing} label={cases.drawing} />
{:else if drawing.answer.trials.length === 0}
  <Notice>{text.gaps[gapIn(lab) ?? 'cases']}</Notice>
{:else}
  {@render children(drawing.answer)}
{/if}
