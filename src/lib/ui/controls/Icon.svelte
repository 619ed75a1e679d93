<script lang="ts" module>
  const SHAPES = {
    play: 'M8 5l11 7-11 7z',
    pause: 'M7 5h3v14H7zM14 5h3v14h-3z',
    forward: 'M9 5l7 7-7 7',
    back: 'M15 5l-7 7 7 7',
    end: 'M5 6l6 6-6 6M11 6l6 6-6 6M20 5v14',
    reset: 'M19 6l-6 6 6 6M13 6l-6 6 6 6M4 5v14',
    backtrack: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
    arrow: 'M12 21V4M6 10l6-6 6 6',
    theme: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v18M12 8l6.5-2M12 12l8.5-2M12 16l8.5-2',
    zoom: 'M10 4a6 6 0 100 12 6 6 0 000-12zM15 15l5 5',
    plus: 'M5 12h14M12 5v14',
    minus: 'M5 12h14',
    present: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
    close: 'M6 6l12 12M18 6L6 18',
    more: 'M4 12a1 1 0 102 0 1 1 0 00-2 0M11 12a1 1 0 102 0 1 1 0 00-2 0M18 12a1 1 0 102 0 1 1 0 00-2 0',
    share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  };

  export type IconName = keyof typeof SHAPES;
</script>

<script lang="ts">
  let { name, turn = 0 }: { name: IconName; turn?: number } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" class={{ solid: name === 'play' || name === 'pause' }}>
  <path d={SHAPES[name]} transform={turn ? `rotate(${turn} 12 12)` : undefined} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .solid {
    fill: currentColor;
  }
</style>
