<!-- A class's size or its names. What was read is shown before it is saved. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../../lib/Dialog.svelte';
  import { MAX_PUPIL } from '../../lesson/messages.gen';
  import { t as pupils } from '../../lesson/text';
  import { upTo } from '../making/form';
  import Pick from '../fields/Pick.svelte';
  import { readRoster } from './readRoster';
  import { keepRoster, rosterOf } from './rosters';
  import { t } from './text';

  const { homeroom, onclose }: { homeroom: number; onclose: () => void } = $props();

  const before = untrack(() => rosterOf(homeroom));
  const isPlain = before.every(({ pupil, name }, index) => !name && pupil === index + 1);
  let size = $state(isPlain ? before.length : 0);
  let text = $state(isPlain ? '' : before.map(({ pupil, name }) => `${pupil}\t${name}`).join('\n'));

  const read = $derived(
    text.trim() ? readRoster(text) : upTo(1, size).map((pupil) => ({ pupil, name: '' })),
  );

  function save() {
    if (Array.isArray(read)) keepRoster({ homeroom, pupils: read });
    onclose();
  }
</script>

<Dialog title={t.rosterOf(pupils.homeroom(homeroom))} {onclose}>
  <div class="stack">
    <div inert={!!text.trim()}>
      <Pick
        menu
        label={t.size}
        choices={upTo(0, MAX_PUPIL)}
        nameOf={(count) => (count ? t.pupils(count) : '–')}
        value={size}
        onchange={(count) => (size = count)}
      />
    </div>
    <label class="labelled">
      <span class="caption">{t.names}</span>
      <textarea class="field" rows="6" placeholder={t.example} spellcheck="false" bind:value={text}
      ></textarea>
    </label>
    <p class="note">{t.staysHere}</p>
    {#if !Array.isArray(read)}
      <p class="bad" role="alert">{t.rosterFaults[read.fault](read.line)}</p>
    {:else if text.trim()}
      <ul translate="no">
        {#each read as { pupil, name } (pupil)}<li><b>{pupil}</b> {name}</li>{/each}
      </ul>
    {/if}
  </div>
  {#snippet actions()}
    <button class="btn primary" disabled={!Array.isArray(read)} onclick={save}>{t.save}</button>
  {/snippet}
</Dialog>

<style>
  ul {
    columns: 9rem;
    font-size: var(--text-small);
  }
  b {
    display: inline-block;
    min-width: 1.5em;
    text-align: end;
  }
</style>
