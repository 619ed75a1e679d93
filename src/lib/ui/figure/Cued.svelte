<!-- The lesson compiler puts this round each figure that the prose points into. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { setCue, type Cue } from './cue.svelte.ts';

  let { cue, children }: { cue: Cue; children: Snippet } = $props();

  setCue(untrack(() => cue));
</script>

{@render children()}
