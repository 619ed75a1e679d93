<!-- What is wrong in one case, with the way to its line. -->
<script lang="ts">
  import type { ReaderLanguage } from '$lib/base/index.ts';
  import { VerdictBanner } from '$lib/homework/browser.ts';
  import { runText } from '$lib/homework/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import type { Finding } from '../judge/finding.ts';
  import type { StageCase } from '../stages.ts';
  import { caseName, stageText } from '../words/stage.ts';
  import Sentence from './Sentence.svelte';

  interface Props {
    finding: Finding;
    given: StageCase;
    language: ReaderLanguage;
    /** Left out once the code has changed, since its lines may have moved. */
    ongo?: (line: number) => void;
  }

  let { finding, given, language, ongo }: Props = $props();

  const [text, words] = [useText(stageText), useText(runText)];
  const { kind, isSure, sentences, line } = $derived(finding);
  const isOfSource = $derived(['unwritten', 'recursion', 'no-wait'].includes(kind));
  const headline = $derived(
    isOfSource ? text.notYet : (isSure ? text.wrongOn : text.unsureOn)(caseName(given, text)),
  );
</script>

<VerdictBanner verdict={isSure ? 'fail' : 'unsure'} {headline}>
  {#each sentences as sentence, i (i)}<Sentence text={sentence} {language} />{/each}
  {#if line && ongo}<button type="button" class="link" onclick={() => ongo(line)}>
      {words.goTo(line)}
    </button>{/if}
</VerdictBanner>
