<!-- A deal's four answers in a row, and under them the keys for one. A key goes on to the next. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { suitName } from '../cards/names';
  import Suit from '../cards/Suit.svelte';
  import FittedName from '../scoresheet/FittedName.svelte';
  import { MOST_POINTS, type PadSheet } from '../club/club.gen';
  import { among, firstMissing, STEPS, type Entry, type Step } from './entry';
  import { t } from './text';

  interface Props {
    names: string[];
    /** Who sits in. */
    people: number[];
    sheet: PadSheet;
    entry: Entry;
    onchange: (entry: Entry) => void;
  }

  const { names, people, sheet, entry: given, onchange }: Props = $props();
  const id = $props.id();

  const entry = $derived(among(people, given));
  /** A step that was gone back to, until the entry changes. */
  let revisited = $state.raw<{ step: Step; of: Entry }>();
  const step = $derived(
    revisited?.of === given ? revisited.step : (firstMissing(entry) ?? 'points'),
  );
  let keys = $state<HTMLElement>();

  const choices = $derived({
    napoleon: people,
    count: sheet.counts,
    // Nobody takes Napoleon's key, so that each name is always under the same thumb.
    adjutant:
      entry.napoleon === undefined
        ? [...people, null]
        : people.map((person) => (person === entry.napoleon ? null : person)),
    points: Array.from({ length: MOST_POINTS + 1 }, (_, points) => points),
  });

  const asksWho = (asked: Step) => asked === 'napoleon' || asked === 'adjutant';

  function wordFor(asked: Step, value: number | null | undefined): string {
    if (value === undefined) return '–';
    if (value === null) return t.alone;
    return asksWho(asked) ? names[value] : String(value);
  }

  async function choose(value: number | null) {
    onchange(among(people, { ...entry, [step]: value }));
    await tick();
    if (!keys?.contains(document.activeElement)) keys?.focus({ preventScroll: true });
  }

  function chooseSuit(suit: Entry['suit']) {
    onchange({ ...entry, suit: suit === entry.suit ? null : suit });
    revisited = { step: 'count', of: given };
  }
</script>

<div class="answers">
  {#each STEPS as each (each)}
    <button
      class="btn"
      aria-current={each === step}
      onclick={() => (revisited = { step: each, of: given })}
    >
      <small>{t.steps[each]}</small>
      <b translate="no">
        {#if each === 'count' && entry.suit}<Suit
            suit={entry.suit}
            label={suitName(entry.suit)}
          />{/if}<bdi>{wordFor(each, entry[each])}</bdi>
      </b>
    </button>
  {/each}
</div>
{#key step}
  <div class="keys" role="group" aria-labelledby={id} tabindex="-1" bind:this={keys}>
    <p {id}>{t.prompts[step]}</p>
    {#if step === 'count'}
      <div class="suits">
        {#each sheet.suits as suit (suit)}
          <button class="btn" aria-pressed={suit === entry.suit} onclick={() => chooseSuit(suit)}>
            <Suit {suit} label={suitName(suit)} />
          </button>
        {/each}
      </div>
    {/if}
    <div class={asksWho(step) ? 'names' : 'numbers'} translate="no">
      {#each choices[step] as value (value)}
        <button
          class={['btn', { nobody: value === null }]}
          aria-pressed={value === entry[step]}
          onclick={() => choose(value)}
        >
          {#if asksWho(step)}<FittedName name={wordFor(step, value)} lines={2} />{:else}{wordFor(
              step,
              value,
            )}{/if}
        </button>
      {/each}
    </div>
  </div>
{/key}

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
  button {
    padding: 0 2px;
    outline-offset: -3px;
  }
  .answers {
    grid-template-columns: repeat(2, minmax(0, 4fr) minmax(0, 3fr));
    gap: 2px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .answers button {
    flex-direction: column;
    gap: 1px;
    border-color: transparent;
    background: none;
  }
  .answers [aria-current='true'] {
    border: 2px solid var(--accent);
    background: var(--surface);
  }
  small,
  b {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: 0.6875rem;
  }
  /* As high as three rows of keys at every step, so that nothing above them moves. */
  .keys {
    grid-template-rows: auto;
    grid-auto-rows: 1fr;
    min-height: calc(3 * (var(--key, var(--touch)) + var(--space-1)) + 1.75rem);
    outline: 0;
  }
  .keys:has(.suits) {
    grid-template-rows: auto auto;
  }
  p {
    margin: 0;
    font-size: var(--text-small);
    font-weight: 600;
    line-height: 1.75rem;
  }
  .suits {
    grid-auto-flow: column;
    font-size: var(--text-large);
  }
  .numbers {
    grid-template-columns: repeat(auto-fill, minmax(max(var(--touch), 12.5%), 1fr));
    font-size: 1.125rem;
  }
  .names {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: 0.9375rem;
  }
  .nobody {
    border-style: dashed;
    font-weight: 400;
  }
</style>
