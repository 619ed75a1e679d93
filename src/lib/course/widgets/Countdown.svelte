<!-- A first recursion, `down(2)`, one line at a time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Figure, LanguageChoice } from '$lib/ui/browser.ts';
  import { FIRST_EXAMPLE } from '../recursion/down/program.ts';
  import { runDown } from '../recursion/down/run.ts';
  import DownStepper from '../recursion/down/ui/DownStepper.svelte';

  let { children }: { children?: Snippet } = $props();
</script>

<Figure caption={children}>
  <div class="listing">
    <LanguageChoice />
    <DownStepper run={runDown(FIRST_EXAMPLE, 2)} />
  </div>
</Figure>
