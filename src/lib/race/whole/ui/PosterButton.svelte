<script lang="ts">
  import { useRunner } from '$lib/base/browser.ts';
  import { FailureNotice, getLanguage, useText } from '$lib/ui/browser.ts';
  import { Sentences } from '../sentences.ts';
  import { wholeText, type PathKind } from '../words.ts';
  import type { Poster } from './poster.ts';

  let { kind, ...poster }: Omit<Poster, 'sentences'> & { kind: PathKind } = $props();

  const [text, language, saving] = [useText(wholeText), getLanguage(), useRunner()];

  const save = (): void =>
    saving.start(async ({ signal }) => {
      const { savePoster } = await import('./poster.ts');
      await savePoster({ ...poster, sentences: new Sentences(language, kind) }, signal);
    });
</script>

<button
  type="button"
  class="button small offstage"
  aria-disabled={saving.status === 'working'}
  onclick={save}
>
  {text.poster}
</button>
{#if saving.failure}<FailureNotice error={saving.failure} onretry={() => saving.retry()} />{/if}
