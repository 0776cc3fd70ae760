<!-- Who the adjutant seemed to be after each trick, and the cards that changed it. -->
<script lang="ts">
  import { language } from '../../lib/i18n';
  import { cardLabel } from '../cards/names';
  import type { Suspects } from '../coach.gen';
  import type { DealView } from '../messages.gen';
  import { percent } from '../replay/captions';
  import { t as replay } from '../replay/text';
  import FittedName from '../scoresheet/FittedName.svelte';
  import { moveText } from '../table/wording';
  import Finding from './Finding.svelte';
  import { t } from './text';
  import { momentOf } from './wording';

  interface Props {
    suspects: Suspects;
    views: DealView[];
    names: string[];
    seat: number;
    step: number;
    onshow: (step: number) => void;
  }

  const { suspects, views, names, seat, step, onshow }: Props = $props();

  const MOST_TELLS = 5;

  const { start, chances } = $derived(suspects);
  const { bidder, called } = $derived(views[start]);
  /** The last row may be of a trick that had not ended when the seat found out. */
  const moments = $derived(
    chances.filter((_, at) => at % names.length === 0 || at === chances.length - 1),
  );
  const seats = $derived([
    ...[...names.keys()].filter((other) => other !== seat && other !== bidder),
    ...(chances[0][bidder!] ? [bidder!] : []),
  ]);
  const nameOf = (other: number) => (other === bidder ? t.nobody : names[other]);
  const tells = $derived(
    [...suspects.tells]
      .sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before))
      .slice(0, MOST_TELLS)
      .sort((a, b) => a.action - b.action),
  );
</script>

{#snippet cell(chance: number)}
  <td translate="no" style:--chance={percent(chance)}>{Math.round(100 * chance)}</td>
{/snippet}

{#if chances[0].includes(1)}
  <p>{chances[0][bidder!] ? t.knewAlone : t.isAdjutant}</p>
{:else}
  <table>
    <caption>{t.aboutAdjutant(cardLabel(called!))}</caption>
    <thead>
      <tr>
        <td></td>
        {#each seats as other (other)}<th scope="col">
            <FittedName name={nameOf(other)} />
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each moments as moment, trick (trick)}
        <tr>
          <th scope="row">{trick || t.beforePlay}</th>
          {#each seats as other (other)}{@render cell(moment[other])}{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#each tells as tell (tell.action)}
    <Finding isShown={step === tell.action + 1} onshow={() => onshow(tell.action + 1)}>
      <span class="head">
        <b>{replay.moved(names[tell.seat], moveText(tell.move))}</b>
        <b translate="no">{percent(tell.before)} → {percent(tell.after)}</b>
      </span>
      <small>{replay.moved(momentOf(views[tell.action]), tell.reason[language.current])}</small>
    </Finding>
  {/each}
{/if}

<style>
  p,
  table {
    margin: 0;
    font-size: var(--text-small);
  }
  table {
    width: 100%;
    border-spacing: 1px;
    table-layout: fixed;
    text-align: center;
  }
  caption {
    padding-bottom: var(--space-2);
    text-align: start;
  }
  thead td {
    width: 2.5rem;
  }
  small,
  tbody th {
    color: var(--muted);
  }
  th {
    padding: 0;
    font-size: 0.75rem;
    font-weight: 400;
    line-height: 1.2;
  }
  tbody td {
    padding: 0;
    background: color-mix(in srgb, var(--gold) var(--chance), var(--surface));
    font-variant-numeric: tabular-nums;
  }
  .head {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .head [translate] {
    white-space: nowrap;
  }
</style>
