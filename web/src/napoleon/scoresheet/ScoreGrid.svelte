<!-- A row for each round and a column for each player, with totals and places. -->
<script lang="ts" module>
  import type { Role, Strain } from '../messages.gen';

  export interface GridRow {
    suit: Strain | null;
    count: number;
    points: number;
    won: boolean;
    stake: number;
    isMarked?: boolean;
    /** None for somebody who sat out. `name` is for one who played in another's column. */
    cells: ({ score: number; role: Role; name?: string } | undefined)[];
  }
</script>

<script lang="ts">
  import BidName from '../table/BidName.svelte';
  import { signed } from '../table/wording';
  import FittedName from './FittedName.svelte';
  import RoleBadge from './RoleBadge.svelte';
  import { t } from './text';

  interface Props {
    names: string[];
    rows: GridRow[];
    totals: number[];
    places: (number | null)[];
    /** The column to pick out. */
    own?: number | null;
    /** The row to pick out. */
    chosen?: number;
    /** Makes each round a button, which gives its row's index. */
    onround?: (index: number) => void;
    /** Offers more rows. */
    onmore?: () => void;
  }

  const { names, rows, totals, places, own, chosen, onround, onmore }: Props = $props();

  const figures = $derived(Math.max(3, ...totals.map((total) => signed(total).length)));

  const reveal = (round: HTMLElement) => round.scrollIntoView({ block: 'nearest' });
</script>

{#snippet heading({ suit, count, points, won, stake, isMarked }: GridRow, round: number)}
  <span class="number">{round}{isMarked ? '*' : ''}</span>
  <span class="bid">
    {#if suit}<BidName bid={{ suit, count }} />{:else}<b translate="no">{count}</b>{/if}
    <small>{t.took(points, won)}</small>
    {#if stake > 1}<small>×{stake}</small>{/if}
  </span>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="sheet" role="group" aria-label={t.sheet} tabindex="0">
  <table
    style:--seats={names.length}
    style:--figures={figures}
    class={{ crowded: names.length > 5 }}
  >
    <thead>
      <tr>
        <th scope="col" class="first">{t.round}</th>
        {#each names as name, column (column)}
          <th scope="col" class={{ own: column === own }}><FittedName {name} /></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr>
          <th scope="row">
            {#if onround}
              <button
                class="btn round"
                aria-pressed={index === chosen || undefined}
                onclick={() => onround(index)}
                {@attach index === chosen && reveal}
              >
                {@render heading(row, index + 1)}
              </button>
            {:else}
              <div class="round">{@render heading(row, index + 1)}</div>
            {/if}
          </th>
          {#each row.cells as cell, column (column)}
            <td class={{ own: column === own, lost: cell && cell.score < 0 }}>
              {#if cell}
                {signed(cell.score)}
                {#if cell.role !== 'ally'}<RoleBadge role={cell.role} />{/if}
                {#if cell.name}<small><FittedName name={cell.name} /></small>{/if}
              {:else}<small>{t.satOut}</small>{/if}
            </td>
          {/each}
        </tr>
      {:else}
        <tr><td colspan={names.length + 1} class="note">{t.nothingScored}</td></tr>
      {/each}
      {#if onmore}
        <tr>
          <td colspan={names.length + 1}><button class="btn" onclick={onmore}>{t.more}</button></td>
        </tr>
      {/if}
    </tbody>
    {#if rows.length}
      <tfoot>
        <tr>
          <th scope="row">{t.total}</th>
          {#each totals as total, column (column)}
            <td class={{ own: column === own, lost: total < 0 }}>{signed(total)}</td>
          {/each}
        </tr>
        <tr>
          <th scope="row">{t.places}</th>
          {#each places as place, column (column)}
            <td class={{ own: column === own }}>
              <span class={{ top: place === 1 }}>{place ? t.place(place) : '–'}</span>
            </td>
          {/each}
        </tr>
      </tfoot>
    {/if}
  </table>
</div>

<style>
  /* With a large font or long scores it scrolls, where the figures would otherwise collide. */
  .sheet {
    container-type: inline-size;
    overflow: auto;
    scroll-padding-block: 2.25rem 4.5rem;
  }
  table {
    width: 100%;
    min-width: calc(4.25rem + var(--seats) * (var(--figures) * 0.7em + 2px));
    border-spacing: 0;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  th,
  td {
    height: 3rem;
    padding: 2px;
    border-bottom: 1px solid var(--line);
    line-height: 1.2;
  }
  thead th {
    font-size: clamp(0.75rem, 2.8vw, 0.9rem);
  }
  .first {
    width: clamp(4.5rem, 24cqw, 7rem);
  }
  .crowded {
    font-size: clamp(0.8125rem, 3.2vw, 1rem);
  }
  .crowded .first {
    width: clamp(4.25rem, 18cqw, 7rem);
  }
  .crowded .top {
    padding-inline: 3px;
  }
  /* Beside its score, a badge would be as near to the next column's. */
  @container (width < 28rem) {
    .crowded td :global([role='img']) {
      display: block;
      margin: 1px auto 0;
    }
  }
  thead,
  tfoot {
    position: sticky;
    inset-block: 0;
    z-index: 1;
    background: var(--surface);
  }
  tfoot {
    box-shadow: 0 -2px var(--ink);
    font-weight: 700;
  }
  :is(thead, tfoot) :is(th, td) {
    height: 2.125rem;
  }
  .own {
    background: var(--page);
  }
  .lost {
    color: var(--danger);
  }
  .round {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0;
    width: 100%;
    padding: 0;
  }
  .round[aria-pressed='true'] small {
    color: inherit;
  }
  .bid {
    white-space: nowrap;
  }
  .number {
    min-width: 0.625rem;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 400;
  }
  .top {
    padding: var(--space-1) min(6px, 1.2cqw);
    border-radius: 1rem;
    outline: 1px solid transparent;
    background: var(--gold);
    white-space: nowrap;
  }
  .note {
    color: var(--muted);
    font-size: var(--text-small);
  }
</style>
