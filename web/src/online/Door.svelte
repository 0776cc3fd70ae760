<!-- The small page that stands before a room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguageSwitch from '../lib/LanguageSwitch.svelte';
  import Readable from './Readable.svelte';
  import { t } from './text';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<main class="evening">
  <nav>
    <a class="btn quiet" href="#/">‹ {t.home}</a>
    <LanguageSwitch />
  </nav>
  <section class="paper">
    <h1><Readable text={title} /></h1>
    {@render children()}
  </section>
</main>

<style>
  main {
    display: grid;
    grid-template-rows: auto 1fr;
    min-height: 100dvh;
    padding: var(--space-2);
    background: var(
      --daylight,
      radial-gradient(ellipse at 50% 30%, var(--felt), transparent 70%) var(--page)
    );
  }
  nav {
    display: flex;
    justify-content: space-between;
  }
  section {
    display: grid;
    gap: var(--space-4);
    place-self: start center;
    width: min(26rem, 100%);
    margin-top: 12dvh;
    padding: var(--space-5);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-high);
  }
  h1 {
    margin: 0;
    font-size: 1.5rem;
  }
</style>
