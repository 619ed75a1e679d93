<!-- The path to a bar of the whole search. -->
<script lang="ts">
  import type { Settings } from '$lib/engine/index.ts';
  import { PathBoard } from '$lib/ui/browser.ts';
  import type { PositionProps } from '../../player/ui/description.ts';

  let { settings, path }: PositionProps<Settings> = $props();
</script>

<PathBoard size={settings} {path} motion="none" />
