<!-- A large part of a figure, loaded as it comes on screen. Until then, and without scripts, its children stand in. -->
<script lang="ts" generics="Module">
  import type { Snippet } from 'svelte';
  import { watchVisibility } from '$lib/tasks/visibility.ts';
  import FailureNotice from './controls/FailureNotice.svelte';
  import { useText } from './language.ts';
  import { controlText } from './words/controls.ts';

  let {
    load,
    loaded,
    children,
  }: { load: () => Promise<Module>; loaded: Snippet<[Module]>; children: Snippet } = $props();

  const { notLoaded } = useText(controlText);
  let module: Module | undefined = $state.raw();
  let failure: { error: unknown } | undefined = $state.raw();

  const whenSeen = watchVisibility((visible) => {
    if (!visible || module || failure) return;
    load().then(
      (arrived) => (module = arrived),
      (error: unknown) => (failure = { error }),
    );
  });
</script>

<div {@attach whenSeen}>
  {#if module}{@render loaded(module)}{:else}{@render children()}{/if}
  {#if failure}<FailureNotice error={failure.error} message={notLoaded} />{/if}
</div>
