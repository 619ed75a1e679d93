<!-- Takes an assignment's link. -->
<script lang="ts">
  import { TextInput, useText } from '$lib/ui/browser.ts';
  import { readLink } from '../../grade/address.ts';
  import type { Lab } from '../../grade/lab.ts';
  import { classText } from '../words/page.ts';

  let { onchange }: { onchange: (lab: Lab) => void } = $props();

  const text = useText(classText);

  function apply(link: string): void {
    if (link.trim()) onchange(readLink(link));
  }
</script>

<TextInput
  --width="14rem"
  aria-label={text.link}
  placeholder={text.link}
  value=""
  {apply}
  isPartial={(link) => !link.includes('/')}
/>
