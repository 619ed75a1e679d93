<script lang="ts">
  import { DEFAULT_CHECK, readCheck, writeCheck, type CheckState } from '$lib/features/check/core/address.ts';
  import CheckPanel from '$lib/features/check/ui/CheckPanel.svelte';
  import { checkPageText } from '$lib/features/check/words/page.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import type { Refusal } from '$lib/text/refusal.ts';
  import ErrorBoundary from '$lib/ui/ErrorBoundary.svelte';
  import IgnoredNotice from '$lib/ui/controls/IgnoredNotice.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { carry } from '$lib/ui/navigation/carry.ts';
  import { bindQuery } from '$lib/ui/navigation/query.svelte.ts';

  const text = useText(checkPageText);
  let value: CheckState = $state.raw(
    carry(
      () => 'check',
      (): CheckState => value,
    ) ?? DEFAULT_CHECK,
  );
  let ignored: Refusal[] = $state([]);

  /** An address holds only its own symptom's settings, so the others stay. */
  function arrive(query: string): void {
    const { state, refusals } = readCheck(query);
    value =
      state.symptom === 'tour' || state.assignment?.holes
        ? { ...state, attempt: value.attempt }
        : { ...state, assignment: value.assignment?.holes ? null : value.assignment };
    ignored = refusals;
  }

  bindQuery(
    arrive,
    () => writeCheck(value),
    () => value.symptom,
  );
</script>

<PageHead title={text.title} description={text.description} />

<IgnoredNotice refusals={ignored} onclose={() => (ignored = [])} />
<ErrorBoundary><CheckPanel {value} onchange={(change) => (value = { ...value, ...change })} /></ErrorBoundary>
