<!-- In a lesson: the editor of a figure's one lane. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Player } from '$lib/race/browser.ts';
  import { useText } from '$lib/ui/browser.ts';
  import { ruleEditorText } from '../words/editor.ts';
  import RuleEditor, { type OpenTest } from './RuleEditor.svelte';

  let {
    player,
    board,
    opened = $bindable(),
  }: { player: Player; board: () => Element | null; opened: OpenTest } = $props();

  const text = useText(ruleEditorText);
  /** There the names stand beside the board. */
  const wide = new MediaQuery('min-width: 56rem');
</script>

<RuleEditor {player} side="left" label={text.score} {board} foldsNames={!wide.current} bind:opened />
