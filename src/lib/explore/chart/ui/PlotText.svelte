<!-- Text in an SVG. A closing exponent is raised by hand, since fonts draw ¹⁴⁸ tiny and uneven. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  const [, base, exponent] = $derived(/^(.*?)(\p{No}*)$/u.exec(text) ?? []);
</script>

{base}{#if exponent}<tspan dy="-0.45em" font-size="0.8em">{exponent.normalize('NFKC')}</tspan>{/if}
