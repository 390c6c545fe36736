<!-- What a player rules out for themselves. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { changePrefs, currentPrefs } from '../room/prefs.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import ScreenPrefs from './ScreenPrefs.svelte';

  /** Of their seat, on a shared phone. */
  const { token }: { token?: string | null } = $props();

  const AT_TABLE = ['physical', 'hearing', 'speech'] as const;
  const words = $derived(t.challenges.prefs);
  const prefs = $derived(currentPrefs(token));
</script>

<fieldset>
  <legend class="sr-only">{words.title}</legend>
  <p class="hint">{words.hint}</p>
  {#each AT_TABLE as need (need)}
    <Toggle
      label={words[need]}
      checked={prefs[`no_${need}`]}
      onchange={(out) => changePrefs({ [`no_${need}`]: out }, token)}
    />
  {/each}
  <ScreenPrefs {token} />
</fieldset>
