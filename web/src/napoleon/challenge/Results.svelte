<!-- The player, their friends and `master`, deal by deal. A score tells of the cards, so it waits. -->
<script lang="ts">
  import { sum } from '../archive/summary';
  import FittedName from '../scoresheet/FittedName.svelte';
  import { t as sheet } from '../scoresheet/text';
  import { signed } from '../table/wording';
  import type { Column } from './columns';
  import { t } from './text';

  interface Props {
    columns: Column[];
    deals: number;
    /** How many of the deals have their scores in sight. */
    shown: number;
    /** The version of this host's bots. */
    bots: number;
    onopen: (code: string, isOwn: boolean) => void;
  }

  const { columns, deals, shown, bots, onopen }: Props = $props();

  const played = $derived(columns[0].scores.length);
  const differs = (column: Column) => (column.bots ?? bots) !== bots;
  const versions = $derived([...new Set(columns.filter(differs).map((column) => column.bots))]);

  function totalOf({ who, scores }: Column): number | undefined {
    if (who !== 'master') return scores.length ? sum(scores) : undefined;
    return shown && scores.length >= shown ? sum(scores.slice(0, shown)) : undefined;
  }
</script>

{#snippet blank(sign: string, meaning: string)}
  <span class="blank" role="img" aria-label={meaning}>{sign}</span>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={t.results} tabindex="0">
  <table style:--columns={columns.length}>
    <thead>
      <tr>
        <th scope="col">{t.deal}</th>
        {#each columns as column, index (index)}
          <th scope="col" class={column.who}>
            <FittedName name={column.name} />{column.aided ? '*' : ''}{differs(column) ? '†' : ''}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each { length: deals }, deal}
        <tr>
          <th scope="row" translate="no">{deal + 1}</th>
          {#each columns as { who, name, scores, codes }, index (index)}
            {const score = $derived(deal < shown ? scores.at(deal) : undefined)}
            <td class={[who, { lost: (score ?? 0) < 0 }]} translate="no">
              {#if score === undefined}
                {#if who === 'you'}–
                {:else if deal < shown}{@render blank('…', t.thinking)}
                {:else}{@render blank('?', t.hidden)}{/if}
              {:else if deal < played && codes[deal]}
                <button
                  class="btn quiet"
                  aria-label={t.replay(name, deal + 1, signed(score))}
                  onclick={() => onopen(codes[deal], who === 'you')}
                >
                  {signed(score)}
                </button>
              {:else}{signed(score)}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{sheet.total}</th>
        {#each columns as column, index (index)}
          {const total = $derived(totalOf(column))}
          <td class={[column.who, { lost: (total ?? 0) < 0 }]} translate="no">
            {total === undefined ? '–' : signed(total)}
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
</div>
{#if columns.some(({ aided }) => aided)}<small>{t.aided}</small>{/if}
{#if versions.length}<small>{t.otherBots(versions.join(', '), bots)}</small>{/if}

<style>
  div {
    overflow-x: auto;
  }
  table {
    width: 100%;
    min-width: calc(3rem + var(--columns) * 3.75rem);
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  th,
  td {
    height: var(--touch);
    padding: 0 2px;
    border-bottom: 1px solid var(--line);
    line-height: 1.2;
  }
  th {
    font-size: var(--text-small);
  }
  th:first-child {
    width: 3rem;
  }
  tfoot {
    border-top: 2px solid var(--ink);
    font-weight: 700;
  }
  .you {
    background: var(--page);
  }
  .lost {
    color: var(--danger);
  }
  button {
    width: 100%;
    padding: 0;
    color: inherit;
    font-weight: inherit;
    text-decoration: underline dotted;
    text-underline-offset: 0.3em;
  }
  .blank,
  small {
    color: var(--muted);
  }
</style>
