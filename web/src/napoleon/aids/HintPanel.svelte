<!--
  The coach's move, its reason, and the chance of winning the deal with each choice. It hides no
  seat: it lies in a free corner of a large table, and takes its room from a smaller one.
-->
<script lang="ts">
  import { language } from '../../lib/i18n';
  import { t as common } from '../../lib/text';
  import { percent } from '../replay/captions';
  import { t as coach } from '../review/text';
  import { judgedBy } from '../review/wording';
  import { moveText, shortMoveText } from '../table/wording';
  import { t } from '../table/text';
  import type { Hint } from './hint.svelte';

  interface Props {
    hint: Hint;
    /** Whether each choice is a card, which then shows its own chance. */
    isInHand: boolean;
    /** Whether the seats leave the top corners of a large table free. */
    hasCorner: boolean;
  }

  const { hint, isInHand, hasCorner }: Props = $props();

  const { advice } = $derived(hint);
  const isOutdone = $derived(
    advice?.options.some(({ chance }) => chance > advice.options[0].chance + 0.005),
  );
</script>

<section class={['advice paper', { corner: hasCorner }]} aria-label={t.aids.hint}>
  <button class="btn quiet" aria-label={common.close} onclick={() => hint.toggle()}>✕</button>
  <div role="status">
    {#if advice}
      <h2>
        <small>{t.advised}</small>
        {moveText(advice.best)}
        {#if advice.options.length > 1}
          <small class="margin">{advice.is_close ? coach.isClose : coach.isClear}</small>
        {/if}
      </h2>
      <p>
        {advice.reason[language.current]} <small class="source">{judgedBy([advice.source])}</small>
      </p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll) -->
      <ul tabindex="0">
        <li class="legend">{isInHand ? t.chancesOnCards : t.chances}</li>
        {#each advice.options as { action, chance } (action)}
          <li
            class={{ best: action === advice.best, 'sr-only': isInHand }}
            style:--chance={percent(chance)}
          >
            {shortMoveText(action)} <b>{percent(chance)}</b>
          </li>
        {/each}
        {#if isOutdone}<li class="legend">{t.weighsScore}</li>{/if}
      </ul>
    {:else}
      <h2>{t.thinking}</h2>
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
    z-index: 310;
    flex: none;
    /* What most advice needs, so that the table seldom moves again when it arrives. */
    min-height: 6.5em;
    padding: 0.35em 0.7em;
    background: var(--surface);
    font-size: clamp(0.8125rem, 2vw, 1rem);
    line-height: 1.4;
  }
  button {
    float: right;
    margin: -0.35em -0.7em 0 0;
    padding: 0;
  }
  h2,
  p {
    margin: 0;
  }
  h2 {
    font-size: 1.15em;
  }
  small {
    margin-right: 0.3em;
    color: var(--accent);
  }
  .margin {
    margin-left: 0.3em;
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 400;
    white-space: nowrap;
  }
  .source {
    display: inline-block;
    margin: 0;
    color: var(--muted);
    font-size: 0.85em;
  }
  ul {
    position: relative;
    display: flex;
    clear: both;
    align-items: baseline;
    gap: 3px;
    margin: 0.2em 0 0;
    padding: 0;
    overflow-x: auto;
    list-style: none;
    scrollbar-width: thin;
  }
  li {
    flex: none;
    padding: 0 0.4em;
    border-radius: 4px;
    background: linear-gradient(90deg, #bfe3cf var(--chance), var(--sunken) 0);
    font-size: 0.92em;
  }
  .legend {
    max-width: 100%;
    padding-left: 0;
    background: none;
    color: var(--muted);
    font-size: 0.85em;
  }
  .best {
    font-weight: 700;
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
  /* A short phone has no room to give but the toolbar's. */
  @media (max-height: 44rem) and (orientation: portrait) {
    section {
      margin-top: calc(-1px - var(--touch));
    }
  }
  @media (orientation: landscape) {
    section {
      min-height: 5.2em;
      font-size: clamp(0.8125rem, 1.1vw, 1.125rem);
    }
  }
  @media (max-height: 32rem) and (orientation: landscape) {
    section {
      width: 10.5rem;
      overflow-y: auto;
    }
    ul {
      flex-wrap: wrap;
    }
    .legend {
      width: 100%;
    }
  }
  @container (width >= 76rem) and (height > 32rem) {
    section.corner {
      position: absolute;
      top: 0.5em;
      right: 0.5em;
      width: calc(18.5cqw - 0.5em);
      max-width: 22em;
      min-height: var(--touch);
      border-radius: var(--radius);
      box-shadow: var(--shadow-high);
    }
    .corner ul {
      flex-wrap: wrap;
    }
    .corner .legend {
      width: 100%;
    }
  }
</style>
