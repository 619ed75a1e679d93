<!-- Faulty programs to watch and diagnose, one after another. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { FAULTS, type ClinicFault } from '$lib/features/clinic/core/faulty-program.ts';
  import ClinicCase from '$lib/features/clinic/ui/ClinicCase.svelte';
  import { clinicText } from '$lib/features/clinic/words.ts';
  import Sheet from '$lib/features/exercises/ui/Sheet.svelte';
  import { useScore } from '$lib/features/progress/ui/progress.svelte.ts';
  import { readChoice } from '$lib/text/input.ts';
  import Figure from '$lib/ui/Figure.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { readProps } from './parts/read-props.ts';

  interface Props {
    /** The first program's fault: one of `FAULTS` in features/clinic/core/faulty-program.ts. */
    fault?: ClinicFault;
    /** The caption. */
    children?: Snippet;
  }

  let { fault: opening = FAULTS[0], children }: Props = $props();

  const text = useText(clinicText);
  const score = useScore('bugs');
  const first = FAULTS.indexOf(
    untrack(() => readProps('BugClinic', () => readChoice(opening, FAULTS, 'fault'))),
  );
  let seen = $state(0);
  const fault = $derived(FAULTS[(first + seen) % FAULTS.length]);
</script>

<Figure caption={children}>
  <Sheet
    name={text.title(seen + 1, FAULTS.length)}
    {score}
    another={text.another}
    onanother={() => (seen = (seen + 1) % FAULTS.length)}
    data-exercise="bugs"
    data-fault={fault}
  >
    {#key fault}<ClinicCase {fault} onmark={score.record} />{/key}
  </Sheet>
</Figure>
