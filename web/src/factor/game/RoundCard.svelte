<script lang="ts">
  import { onDestroy } from 'svelte';
  import Speech from '../characters/Speech.svelte';
  import Answer from '../explain/Answer.svelte';
  import Clue from '../explain/Clue.svelte';
  import Fouls from '../explain/Fouls.svelte';
  import Ladder from '../explain/Ladder.svelte';
  import TreeButton from '../explain/TreeButton.svelte';
  import type { FactorView, RoundCard } from '../messages.gen';
  import { onPress } from './input';
  import Panel from './Panel.svelte';
  import type { Screen } from './screen.svelte';
  import { t } from './text';

  const { screen, view, card }: { screen: Screen; view: FactorView; card: RoundCard } = $props();

  const nameAt = $derived(screen.shared ? (seat: number) => screen.nameAt(seat) : undefined);
  const { solution, fouls, oversight } = $derived(card);
  const topic = $derived(solution.topic);
  const letters = $derived(`${view.terms}=${card.factors.join('×')}`.length);
  const lock = $derived(view.players.find((player) => player.lock)?.lock);

  /** A look behind the card lasts while the finger is down, and at least this long. */
  const PEEK_MS = 1500;
  let peekedAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onpointerdown({ target, timeStamp }: PointerEvent) {
    const outside = target instanceof Element && !target.closest('[role=dialog], dialog, .toy');
    clearTimeout(timer);
    screen.peeking = outside;
    peekedAt = timeStamp;
  }

  function onpointerup({ timeStamp }: PointerEvent) {
    clearTimeout(timer);
    timer = setTimeout(() => (screen.peeking = false), peekedAt + PEEK_MS - timeStamp);
  }

  onDestroy(() => {
    clearTimeout(timer);
    screen.peeking = false;
  });
</script>

<svelte:window {onpointerdown} {onpointerup} onpointercancel={onpointerup} />

<Panel title={t.roundOver} sheer turned={screen.facing} faded={screen.peeking}>
  <div class="summary">
    <div class={['sum', topic]} style:--letters={letters}>
      {#if topic === 'gcd'}<Ladder ladder={solution.ladder} foot={solution.foot} />{/if}
      <Answer {solution} />
    </div>
    <p class="ending">
      {card.ending === 'stuck' && lock ? t.lockedOut[lock] : t.endings[card.ending]}
    </p>
    {#if view.cpu !== null}
      {const lead = $derived(view.players[view.cpu].played - view.players[1 - view.cpu].played)}
      <div class="speech">
        <Speech strength={view.setup.strength} moment="round" {lead} turn={view.round} />
      </div>
    {/if}
  </div>
  {#if fouls.length || oversight}
    <div class="aside">
      <Fouls {fouls} {nameAt} />
      {#if oversight}<div class="oversight"><Clue clue={oversight} /></div>{/if}
    </div>
  {/if}

  {#snippet actions()}
    {#if topic === 'factors'}<TreeButton tree={card.tree} />{/if}
    {#if view.waiting}
      <span role="status">{t.waiting}</span>
    {:else if screen.seats.length}
      <button class="toy go" {@attach onPress(() => screen.ready('next'))}>{t.next}</button>
    {/if}
  {/snippet}
</Panel>

<style>
  .summary {
    container-type: inline-size;
  }
  p {
    margin: 0;
  }
  .sum {
    font-size: clamp(1em, 132cqw / var(--letters), 2.2em);
    font-weight: 900;
  }
  .fractions {
    font-size: 1.8em;
  }
  .gcd {
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: min(1.15em, 6.5cqw);
  }
  .gcd > :global(*) {
    margin-inline: 0.3em;
  }
  /* Where there is height to spare, the answers stand large below the ladder. */
  @container panel (height > 640px) {
    .gcd {
      flex-direction: column;
    }
    .gcd > :global([data-answer]) {
      font-size: 1.5em;
    }
  }
  .oversight {
    padding: 0.45em 0.6em;
    border-radius: 0.8em;
    background: #fffdf0;
  }
  .ending {
    color: var(--muted);
    font-size: 0.85em;
  }
  .speech {
    margin-top: 0.6em;
    font-size: 0.85em;
  }
  .aside {
    display: grid;
    gap: 0.4em;
    font-size: 0.9em;
  }
</style>
