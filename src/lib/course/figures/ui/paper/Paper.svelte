<!-- A drawing 400 wide, for a printed report: black on white in either theme, in fonts that Word has. -->
<script lang="ts" module>
  export const TITLE_HEIGHT = 32;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, height, children }: { title: string; height: number; children: Snippet } = $props();
</script>

<svg viewBox="0 0 400 {height + TITLE_HEIGHT}" role="img" aria-label={title}>
  <rect width="400" height={height + TITLE_HEIGHT} fill="#fff" />
  <text x="200" y="19" font-weight="700">{title}</text>
  <g transform="translate(0 {TITLE_HEIGHT})">{@render children()}</g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    font:
      14px Arial,
      'Microsoft YaHei',
      'PingFang SC',
      'Noto Sans CJK SC',
      sans-serif;
    text-anchor: middle;
    forced-color-adjust: none;
  }

  svg :global(text) {
    dominant-baseline: central;
  }
</style>
