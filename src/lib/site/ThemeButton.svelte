<script lang="ts">
  import { Icon, useText } from '$lib/ui/browser.ts';
  import { switchTheme } from './theme.ts';
  import { siteText } from './words.ts';

  const text = useText(siteText);
</script>

<button type="button" aria-label={text.theme} title={text.theme} onclick={switchTheme}>
  <Icon name="theme" />
</button>

<style>
  button {
    display: grid;
    place-content: center;
    width: 2.25rem;
    height: 2.25rem;
    border: 0;
    background: none;
    color: var(--muted);
  }
</style>
