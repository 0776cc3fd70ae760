<!-- One number worked alone: the number, what there is to say about it, and the cards. -->
<script lang="ts">
  import { TEACHER } from '../characters/cast';
  import Face from '../characters/Face.svelte';
  import Answer from '../explain/Answer.svelte';
  import Clue from '../explain/Clue.svelte';
  import { t as explained } from '../explain/text';
  import Why from '../explain/Why.svelte';
  import Furigana from '../Furigana.svelte';
  import { isGameKey, keyLabel, KEYS, onPress, PASS_KEY } from '../game/input';
  import { hasKeyboard } from '../game/keyboard';
  import { t as game } from '../game/text';
  import type { ExerciseView, Step } from '../lesson/messages.gen';
  import type { Tree } from '../messages.gen';
  import Chain from './Chain.svelte';
  import Hand from './Hand.svelte';
  import Stage from './Stage.svelte';
  import { t } from './text';

  interface Props {
    work: ExerciseView;
    hand: (number | null)[];
    /** The number stays whole, and there is a pass in place of hints and saying "done". */
    race?: boolean;
    /** The first number comes with a word on how to play. */
    first: boolean;
    /** How many perfect numbers in a row this one makes, if that is counted. */
    streak?: number;
    tree?: Tree | null;
    onmove: (move: Step | 'next') => void;
  }

  const { work, hand, race = false, first, streak, tree, onmove }: Props = $props();

  const STOP_KEY = KEYS[0][PASS_KEY];

  const { topic, miss, oversight, clue, solution } = $derived(work);
  const terms = $derived(race ? work.terms : work.rest);
  /** Once every card is crossed out, saying so is all that is left to do. */
  const isStopDue = $derived(
    clue?.prime === 0 || (!race && hand.every((card) => work.tried.includes(card!))),
  );
  const stop = () => onmove(race ? 'pass' : 'done');

  function onkeydown(event: KeyboardEvent) {
    if (!isGameKey(event)) return;
    if (event.code === STOP_KEY && !solution) stop();
    // A focused button takes Space for itself.
    if (event.code === 'Space' && solution && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      onmove('next');
    }
  }
</script>

<svelte:window {onkeydown} />

<div class="desk">
  <Stage {work} {terms} {tree} />
  <Chain {work} {race} />

  <div class="panel says" role="status">
    {#if miss}
      <Why foul={miss} />
    {:else if clue}
      <Clue {clue} cause="hint" />
    {:else}
      {#if oversight}
        <Clue clue={oversight} cause={race ? 'pass' : 'early'} />
      {:else}
        <div class="face">
          <Face strength={TEACHER} mood={solution || work.ladder.length ? 'happy' : 'calm'} />
        </div>
      {/if}
      {#if solution}
        <div>
          {#if !oversight}<strong>{t.solved(streak ?? Number(work.perfect))}</strong>{/if}
          {#if topic !== 'fractions'}
            <div class={['product', topic, { long: oversight || solution.factors.length > 4 }]}>
              <Answer {solution} />
            </div>
          {/if}
        </div>
      {:else if !oversight}
        <div>
          <strong>{race ? t.playAll(terms) : t.ask(terms)}</strong>
          {#if first}<p><Furigana text={race ? t.penalties : t.howToEnd[topic]} /></p>{/if}
        </div>
      {/if}
    {/if}
  </div>

  {#if !solution}<Hand {work} {hand} {race} onplay={onmove} />{/if}

  <div class="actions">
    {#if solution}
      <button class="toy go" {@attach onPress(() => onmove('next'))}>{game.next}</button>
    {:else}
      {#if !race}
        <button class="toy" {@attach onPress(() => onmove('hint'))}>{t.hint}</button>
      {/if}
      <button class={['toy', { done: !race, called: isStopDue }]} {@attach onPress(stop)}>
        <Furigana
          text={race ? game.pass : topic === 'factors' ? explained.prime : explained.done}
        />
        {#if hasKeyboard()}<kbd aria-hidden="true" data-key={keyLabel(STOP_KEY)}></kbd>{/if}
      </button>
    {/if}
  </div>
</div>

<style>
  .desk {
    display: grid;
    flex: 1;
    grid-template: 'stage' minmax(5rem, 1fr) 'chain' 'says' 'cards' 'actions' / minmax(0, 1fr);
    justify-items: center;
    gap: clamp(var(--space-1), 1.4vh, var(--space-4));
    font-size: clamp(0.9rem, 3.6vmin, 1.35rem);
    -webkit-user-select: none;
    user-select: none;
  }
  .desk .says {
    display: flex;
    grid-area: says;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
    width: 100%;
    min-height: 7.25em;
    padding: 0.4em 0.6em;
    line-height: 1.35;
    text-align: center;
  }
  @media (width < 30rem) {
    .desk .says:has(.gcd):not(:has(.face)) {
      flex-direction: column;
      gap: 0;
    }
  }
  .face {
    flex: none;
    width: 3.8em;
    height: 3.8em;
  }
  strong {
    font-size: 1.08em;
  }
  p {
    margin: 0.15em 0;
    font-size: 0.92em;
    line-height: 1.7;
  }
  .product {
    font-size: 1.4em;
  }
  .long {
    font-size: 1.1em;
  }
  /* Its two answers are lines of their own, which are set smaller than a product. */
  .gcd {
    font-size: clamp(1.4em, 3.5vh, 1.9em);
  }
  .actions {
    display: flex;
    grid-area: actions;
    justify-content: center;
    gap: 0.5em;
    width: 100%;
  }
  .actions button.toy {
    flex: 1 1 auto;
    max-width: 14em;
    min-height: max(var(--touch), 2.5em);
    padding-inline: 0.4em;
    font-size: 1.1em;
  }
  .actions .done {
    --fill: #d9f6e3;
  }
  .actions .done:has(:global([data-reading])) {
    padding-top: 0.4em;
  }
  .called {
    outline: 4px solid var(--accent);
  }
  kbd::before {
    content: attr(data-key);
    color: var(--muted);
    font: 800 0.7rem var(--font-round);
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .desk {
      grid-template: minmax(0, 1fr) auto auto / minmax(0, 0.8fr) minmax(0, 1fr) 9.5em;
      grid-template-areas: 'stage says says' 'chain chain actions' 'cards cards actions';
      align-items: center;
      column-gap: var(--space-2);
    }
    .actions {
      flex-direction: column;
      gap: 4px;
      font-size: 0.8em;
    }
  }
</style>
