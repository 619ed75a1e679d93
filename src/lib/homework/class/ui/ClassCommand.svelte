<!-- The command that marks the same class by the same assignment, in every language. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useText } from '$lib/ui/browser.ts';
  import type { Lab } from '../../grade/lab.ts';
  import { quotedLab } from '../../grade/ui/link.ts';
  import { classText } from '../words/page.ts';
  import Command from './Command.svelte';

  let { lab, name, children }: { lab: Lab; name: string; children: Snippet } = $props();

  const text = useText(classText);
  // A shell would obey some marks even between quotes.
  const path = $derived(/^[\p{L}\d ._()（）-]+$/u.test(name) ? `"${name}"` : 'class.zip');
</script>

<p>{@render children()}</p>
<Command
  command="knights-tour grade --class {path} {quotedLab(
    lab,
  )} --unconfined --format csv --output marks.csv --feedback feedback"
/>
<p>{text.unconfined}</p>
<p class="note">{text.install}</p>
