<!-- What a class link will set. It starts from this device's settings, and changes none of them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { language } from '../../../lib/i18n';
  import { page } from '../../../offline/page';
  import { CLASS_MODES, CLASS_STRENGTHS, type ClassSetup } from '../../classroom/link';
  import { classSettings } from '../../classroom/settings';
  import { LevelValues, type Level } from '../../messages.gen';
  import { settings } from '../../settings';
  import { t as common } from '../../text';
  import { t as title } from '../../title/text';
  import LanguageAndSound from '../fields/LanguageAndSound.svelte';
  import Pick from '../fields/Pick.svelte';
  import OwnNumbers from '../numbers/OwnNumbers.svelte';
  import { modeName } from './summary';
  import { t } from './text';

  /** Is told what the link will say, or else what is missing from it. */
  const { onchange }: { onchange: (setup: ClassSetup | string) => void } = $props();

  let typedNumbers = $state(classSettings.values.numbers);
  let numbers = $state.raw<number[] | null>([]);
  const chosen = $state({
    mode: settings.mode as ClassSetup['mode'],
    levels: settings.levels,
    timeLevels: [settings.timeLevel],
    strength: Math.min(settings.strength, CLASS_STRENGTHS.length),
    sound: settings.sound,
    portal: classSettings.values.portal,
    lang: language.current,
    ...classSettings.values.form,
  });

  const levelName = (level: Level) => common.levels[level];
  const levelsKey = $derived(chosen.mode === 'time' ? 'timeLevels' : 'levels');

  const setup: ClassSetup | string = $derived.by(() => {
    if (!numbers) return t.fixNumbers;
    const levels = chosen[levelsKey];
    if (levels.length) return { ...chosen, levels, numbers };
    return numbers.length ? { ...chosen, levels: chosen.timeLevels, numbers } : t.noLevel;
  });

  $effect(() => onchange(setup));

  // Kept, so that a teacher who steps away or reloads has nothing to enter again.
  $effect(() => {
    const kept = { numbers: typedNumbers, form: $state.snapshot(chosen) };
    untrack(() => classSettings.assign(kept));
  });
</script>

<!-- Every choice is a button, as scripts may find those by name. -->
<section class="panel unprinted">
  <h2>{t.setup}</h2>
  <Pick
    buttons
    label={title.mode}
    choices={CLASS_MODES}
    nameOf={modeName}
    value={chosen.mode}
    onchange={(mode) => (chosen.mode = mode)}
  />
  {#if chosen.mode === 'cpu'}
    <Pick
      buttons
      label={title.strength}
      choices={CLASS_STRENGTHS}
      nameOf={String}
      value={chosen.strength}
      onchange={(strength) => (chosen.strength = strength)}
    />
    <p class="note">{t.noMax}</p>
  {/if}
  <div inert={!!typedNumbers.trim()}>
    {#if chosen.mode === 'time'}
      <Pick
        buttons
        label={title.level}
        choices={LevelValues}
        nameOf={levelName}
        value={chosen.timeLevels[0]}
        onchange={(level) => (chosen.timeLevels = [level])}
      />
    {:else}
      <Pick
        buttons
        label={title.levels}
        choices={LevelValues}
        nameOf={levelName}
        value={chosen.levels}
        onchange={(levels) => (chosen.levels = levels)}
      />
    {/if}
  </div>
  <div class="side-by-side">
    <LanguageAndSound
      language={chosen.lang}
      sound={chosen.sound}
      onlanguage={(lang) => (chosen.lang = lang)}
      onsound={(sound) => (chosen.sound = sound)}
    />
    {#if page.portal}
      <Pick
        buttons
        label={t.portal}
        choices={['shown', 'hidden'] as const}
        nameOf={(one) => t[one]}
        value={chosen.portal ? 'shown' : 'hidden'}
        onchange={(one) => (chosen.portal = one === 'shown')}
      />
    {/if}
  </div>
  <div>
    <OwnNumbers
      label={t.ownNumbers}
      bind:text={typedNumbers}
      onread={(cards) => (numbers = cards && cards.flat())}
    />
  </div>
</section>
