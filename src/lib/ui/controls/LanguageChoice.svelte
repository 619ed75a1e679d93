<!-- C, Java or Python. Every one of these on the site shows and changes the same choice. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { READER_LANGUAGE_NAMES, READER_LANGUAGES } from '$lib/base/index.ts';
  import { useText } from '../language.ts';
  import { controlText } from '../words/controls.ts';
  import Segmented from './Segmented.svelte';
  import { useShownLanguage, type ShownLanguage } from './shown-language.svelte.ts';

  let props: { /** For a figure that may open in another language. */ shown?: ShownLanguage } = $props();

  const text = useText(controlText);
  const shown = untrack(() => props.shown) ?? useShownLanguage();
</script>

<Segmented
  label={text.readerLanguage}
  choices={READER_LANGUAGES}
  value={shown.value}
  nameOf={(language) => READER_LANGUAGE_NAMES[language]}
  onchange={(language) => shown.choose(language)}
/>
