<!-- What a finished number comes to: its product, the reduced fraction, or the pair's two answers. -->
<script lang="ts">
  import Furigana from '../Furigana.svelte';
  import type { Solution } from '../messages.gen';
  import { isMiddleSchool } from '../wording.svelte';
  import Terms from './Terms.svelte';
  import { t } from './text';

  const { solution }: { solution: Solution } = $props();

  const { topic, terms, ladder, foot, factors, gcd, lcm } = $derived(solution);
  const side = $derived(ladder.map(({ prime }) => prime));
  const raised = (exponent: number) => `${exponent}`.replace(/./g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[+digit]);
  const asPowers = $derived(
    solution.powers.map(({ prime, exponent }) => prime + (exponent > 1 ? raised(exponent) : '')),
  );
</script>

{#snippet product(parts: (number | string)[])}
  {#each parts as part, index (index)}{index ? '×' : ''}<wbr />{part}{/each}
{/snippet}

{#snippet reading(name: string, parts: number[], value: number)}
  <dt><Furigana text={name} /></dt>
  <dd translate="no">
    {#if parts.length > 1}<span>{@render product(parts)}</span>={/if}<b>{value}</b>
  </dd>
{/snippet}

<div class="answer" data-answer>
  {#if topic === 'gcd'}
    <dl>
      {@render reading(t.gcd, side, gcd)}
      {@render reading(t.lcm, [...side, ...foot], lcm)}
    </dl>
  {:else if !ladder.length}
    <Terms {topic} {terms} /><small>
      <Furigana text={topic === 'factors' ? t.isPrime : t.isReduced} />
    </small>
  {:else if topic === 'fractions'}
    <Terms {topic} {terms} />=<Terms {topic} terms={foot[1] === 1 ? [foot[0]] : foot} />
  {:else}
    <span translate="no">{terms[0]}={@render product(factors)}</span>
    {#if isMiddleSchool() && asPowers.length < factors.length}
      <span class="powers" translate="no">={asPowers.join('×')}</span>
    {/if}
  {/if}
</div>

<style>
  .answer {
    font-weight: 800;
  }
  .powers {
    color: var(--accent);
    white-space: nowrap;
  }
  small {
    margin-left: 0.2em;
    font-size: 0.7em;
  }
  dl {
    display: inline-grid;
    margin: 0;
    font-size: 0.75em;
    line-height: 1.15;
  }
  dt {
    margin-top: 0.95em;
    color: var(--muted);
    font-size: max(0.8em, 0.75rem);
  }
  dd {
    margin: 0;
  }
  /* A line breaks before the answer, sooner than within the product. */
  dd span {
    display: inline-block;
  }
  b {
    color: var(--accent);
    font-size: 1.4em;
  }
</style>
