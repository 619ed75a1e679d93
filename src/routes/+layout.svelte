<script lang="ts">
  import { watchPointerFocus } from '$lib/ui/pointer-focus.ts';
  import '../app.css';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  $effect(watchPointerFocus);
</script>

{@render children()}
