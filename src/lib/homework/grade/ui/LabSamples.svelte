<!-- Sample runs: what a program is given, and one right answer. -->
<script lang="ts">
  import { getLanguage, useText } from '$lib/ui/browser.ts';
  import type { Lab } from '../lab.ts';
  import type { Sample } from '../samples.ts';
  import { labText, wordNoSolution } from '../words/lab.ts';

  /** `veiled` hides the outputs, and keeps their room. */
  let { lab, samples, veiled = false }: { lab: Lab; samples: readonly Sample[]; veiled?: boolean } = $props();

  const [text, language] = [useText(labText), getLanguage()];
</script>

<div class="samples" data-samples>
  {#each samples as { input, board } (input)}
    <div class="sample">
      {#if input}
        <div>
          <b>{text.sample.input}</b>
          <pre>{input}</pre>
        </div>
      {/if}
      <div class="output">
        <b>{text.sample.output}</b>
        <pre class={{ veiled }}>{board ?? wordNoSolution(lab, language)}</pre>
      </div>
    </div>
  {/each}
</div>

<style>
  .samples {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1em;
  }

  .sample {
    display: flex;
    gap: 1.5em;
    min-width: 0;
    padding: 0.5em 0.75em;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  .output {
    overflow-x: auto;
  }

  b {
    white-space: nowrap;
  }

  pre {
    margin: 0;
    font-size: 0.875em;
    line-height: 1.3;
  }

  .veiled {
    visibility: hidden;
  }
</style>
