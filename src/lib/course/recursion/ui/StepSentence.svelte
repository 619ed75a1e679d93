<!-- What the lit line has just done. While it plays, this is not read aloud. -->
<script lang="ts">
  let { text, playing, isUndo = false }: { text: string; playing: boolean; isUndo?: boolean } = $props();
</script>

<p class={{ undo: isUndo }} aria-live={playing ? 'off' : 'polite'}>{text}</p>

<style>
  p {
    grid-column: 1 / -1;
    min-height: var(--sentence-height, 2.8em);
    margin: 0;
    padding-left: 0.5em;
    border-left: 3px solid var(--path);
    font-size: var(--sentence-size, var(--text-small));
    line-height: 1.4;
  }

  .undo {
    border-left: 3px dashed var(--red);
    color: var(--red);
  }
</style>
