<script lang="ts">
  import NameField from '../lib/NameField.svelte';
  import { Settings, words } from '../lib/settings';
  import { MAX_NAME } from '../net/messages.gen';
  import Readable from './Readable.svelte';
  import { t } from './text';

  const { action, onname }: { action: string; onname: (name: string) => void } = $props();

  const id = $props.id();
  const saved = new Settings('online', 1, { name: words(MAX_NAME, '') }).values;
  let name = $state(saved.name);

  function submit(event: Event) {
    event.preventDefault();
    saved.name = name.trim();
    onname(name.trim());
  }
</script>

<form onsubmit={submit}>
  <label for={id}>{t.name}</label>
  <NameField
    {id}
    bind:value={name}
    limit={MAX_NAME}
    required
    pattern=".*\S.*"
    autocomplete="nickname"
    aria-describedby="{id}-hint"
    {@attach (input: HTMLInputElement) => input.select()}
  />
  <small id="{id}-hint">{t.nameHint}</small>
  <button class="btn primary big"><Readable text={action} /></button>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-1);
  }
  label {
    font-weight: 600;
  }
  small {
    margin-bottom: var(--space-3);
    color: var(--muted);
  }
</style>
