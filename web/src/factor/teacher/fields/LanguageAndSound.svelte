<!-- The two choices that a lesson and a class link both make for the pupils' tablets. -->
<script lang="ts">
  import type { Language } from '../../../lib/i18n';
  import Pick from './Pick.svelte';
  import { t } from './text';

  interface Props {
    language: Language;
    sound: boolean;
    onlanguage: (language: Language) => void;
    onsound: (sound: boolean) => void;
  }

  const { language, sound, onlanguage, onsound }: Props = $props();

  const LANGUAGES = { ja: '日本語', en: 'English' };
</script>

<Pick
  buttons
  label={t.language}
  choices={['ja', 'en'] as const}
  nameOf={(one) => LANGUAGES[one]}
  value={language}
  onchange={onlanguage}
/>
<Pick
  buttons
  label={t.sound}
  choices={['off', 'on'] as const}
  nameOf={(one) => t[one]}
  value={sound ? 'on' : 'off'}
  onchange={(one) => onsound(one === 'on')}
/>
