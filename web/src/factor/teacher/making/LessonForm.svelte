<!-- Every choice has a usual value, so one press makes a lesson. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { language } from '../../../lib/i18n';
  import { DECKS } from '../../classroom/kept';
  import * as limits from '../../lesson/messages.gen';
  import { t as pupils } from '../../lesson/text';
  import { TopicValues } from '../../messages.gen';
  import { answerTo } from '../asking.svelte';
  import LanguageAndSound from '../fields/LanguageAndSound.svelte';
  import Pick from '../fields/Pick.svelte';
  import { anySeed, makeLesson } from '../lessons';
  import { deckName, written } from '../naming';
  import OwnNumbers from '../numbers/OwnNumbers.svelte';
  import { t as common } from '../text';
  import { form, upTo, USUAL, type Choices } from './form';
  import { t } from './text';

  const seed = anySeed();

  let text = $state(form.values.numbers);
  let own = $state.raw<number[][] | null>(null);
  let isMaking = $state(false);

  const chosen = $derived({ ...USUAL, language: language.current, ...form.values.chosen });
  const isOwn = $derived(chosen.deck === 'own');
  const lesson = $derived(
    isOwn && !own?.length ? null : { ...chosen, seed, numbers: isOwn ? own! : [] },
  );
  const plan = answerTo(() => lesson && { type: 'plan' as const, lesson });

  $effect(() => {
    const numbers = text;
    untrack(() => form.assign({ numbers }));
  });

  /** The props by which a `Pick` shows and sets one field. */
  const choice = <K extends keyof Choices>(key: K) => ({
    value: chosen[key] as Choices[K],
    onchange: (value: Choices[K]) => (form.values.chosen = { ...form.values.chosen, [key]: value }),
  });

  async function make() {
    isMaking = true;
    await makeLesson(lesson!);
    isMaking = false;
  }
</script>

<section class="panel">
  <h2>{t.heading}</h2>
  <Pick
    label={t.topic}
    choices={TopicValues}
    nameOf={(topic) => pupils.topics[topic]}
    {...choice('topic')}
  />
  <div class="side-by-side">
    <Pick
      label={t.activity}
      choices={limits.ActivityValues}
      nameOf={(activity) => common.activities[activity]}
      {...choice('activity')}
    />
    <Pick
      label={t.register}
      choices={limits.RegisterValues}
      nameOf={(register) => t.registers[register]}
      {...choice('register')}
    />
  </div>
  <p class="note">{t.activityNotes[chosen.activity]}</p>
  <div class="side-by-side">
    <Pick menu label={t.deck} choices={DECKS} nameOf={deckName} {...choice('deck')} />
    <Pick
      menu
      label={t.count}
      choices={upTo(limits.MIN_COUNT, limits.MAX_COUNT)}
      nameOf={common.count}
      {...choice('count')}
    />
    <Pick
      menu
      label={t.homeroom}
      choices={upTo(1, limits.MAX_HOMEROOM)}
      nameOf={pupils.homeroom}
      {...choice('homeroom')}
    />
    <LanguageAndSound
      language={chosen.language}
      sound={chosen.sound}
      onlanguage={choice('language').onchange}
      onsound={choice('sound').onchange}
    />
  </div>
  {#if isOwn}
    <OwnNumbers
      label={t.ownNumbers}
      topic={chosen.topic}
      race={chosen.activity === 'race'}
      bind:text
      bind:settled={form.values.settled}
      onread={(cards) => (own = cards)}
    />
  {:else}
    <p class="sample" data-sample>
      <span class="caption">{t.numbers}</span>
      {#each plan.value?.numbers ?? [] as terms, turn (turn)}
        <span translate="no">{written(plan.value!.lesson.topic, terms)}</span>
      {/each}
    </p>
  {/if}
  <button class="toy go" disabled={!lesson || isMaking} onclick={make}>{t.make}</button>
  {#if !lesson}<p class="note">{t.needsNumbers}</p>{/if}
</section>

<style>
  .sample {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0 0.8em;
    min-height: 3em;
    font-size: var(--text-small);
    white-space: nowrap;
  }
</style>
