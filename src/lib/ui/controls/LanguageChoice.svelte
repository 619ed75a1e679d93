<!-- C, Java or Python. Every one of these on the site shows and changes the same choice. -->
<script lang="ts">
  import { readerLanguage } from '$lib/base/browser.ts';
  import { READER_LANGUAGE_NAMES, READER_LANGUAGES } from '$lib/base/index.ts';
  import { useText } from '../language.ts';
  import { controlText } from '../words/controls.ts';
  import Segmented from './Segmented.svelte';

  const text = useText(controlText);
</script>

<Segmented
  label={text.readerLanguage}
  choices={READER_LANGUAGES}
  value={readerLanguage.value}
  nameOf={(language) => READER_LANGUAGE_NAMES[language]}
  onchange={(language) => readerLanguage.update(() => language)}
/>
