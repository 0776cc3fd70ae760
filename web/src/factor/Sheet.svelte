<!-- The frame of a screen that opens from the title: a way back, a heading, and a body. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { texts } from '../lib/i18n';
  import Furigana from './Furigana.svelte';
  import './look.css';

  interface Props {
    title: string;
    /** The label of the button at the top left. Null leaves it out, and Escape alone goes back. */
    back?: string | null;
    /** Left out, there is no way back. */
    onback?: () => void;
    /** Whether Escape goes back too. */
    escapes?: boolean;
    wide?: boolean;
    children: Snippet;
    /** For the top right. */
    corner?: Snippet;
    /** Stays in sight while the body scrolls. */
    foot?: Snippet;
  }

  const {
    title,
    back,
    onback,
    escapes = true,
    wide = false,
    children,
    corner,
    foot,
  }: Props = $props();

  const t = texts({ ja: { title: 'タイトル' }, en: { title: 'Title' } });

  function onkeydown(event: KeyboardEvent) {
    const typing = event.target instanceof Element && event.target.matches('input, textarea');
    const isFree = escapes && !typing && !document.querySelector('dialog[open]');
    if (event.key === 'Escape' && isFree) onback?.();
  }
</script>

<svelte:window {onkeydown} />

<main class={['sheet factor', { wide }]}>
  <header>
    <div>
      {#if onback && back !== null}<button class="toy" onclick={onback}>
          &lt; {back ?? t.title}
        </button>{/if}
    </div>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}><Furigana text={title} /></h1>
    <div class="corner">{@render corner?.()}</div>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body" tabindex="0"><div class="column">{@render children()}</div></div>
  {#if foot}<footer>{@render foot()}</footer>{/if}
</main>

<style>
  main.sheet {
    --width: 44rem;
    --text: clamp(1rem, 2.6vmin, 1.25rem);
    --text-small: calc(var(--text) * 0.875);
    --text-large: calc(var(--text) * 1.25);
    --gutter: max(var(--space-3), (100% - var(--width)) / 2);
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: var(--daylight);
    font-size: var(--text);
    line-height: 1.5;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  main.wide {
    --width: 66rem;
    --text: 1rem;
  }
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: var(--space-2);
    min-height: 3.75rem;
    padding: var(--space-2) var(--gutter);
  }
  header div {
    white-space: nowrap;
  }
  header .toy {
    padding: 0 0.6em;
    font-size: clamp(0.85rem, 3.6vw, 1rem);
  }
  h1 {
    margin: 0;
    outline: 0;
    font-size: clamp(1.05rem, 4.6vmin, 1.75rem);
    text-align: center;
  }
  /* Room for the readings of a second line. */
  h1:has(:global([data-reading])) {
    line-height: 1.55;
  }
  .corner {
    justify-self: end;
    font-weight: 700;
  }
  .body {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    padding: 0 var(--gutter);
    outline-offset: -3px;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 100%;
    padding: var(--space-1) 0 var(--space-3);
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--gutter) max(var(--space-3), 2vh);
  }
  .sheet :global(.panel) {
    padding: clamp(var(--space-3), 3vmin, var(--space-5));
    border-radius: var(--radius-large);
    background: var(--surface);
    outline: 1px solid transparent;
    box-shadow: 0 2px 10px #1563b822;
  }
  .sheet :global(.note) {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 400;
  }
  .sheet :global(.panel > h2) {
    margin: 0 0 var(--space-2);
    font-size: var(--text-large);
  }
  @media print {
    main.sheet {
      position: static;
      background: none;
    }
    header {
      display: none;
    }
    .body {
      overflow: visible;
    }
  }
</style>
