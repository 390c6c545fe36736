<!-- What a player rules out that bears on on-screen challenges. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { changePrefs, currentPrefs } from '../room/prefs.svelte';
  import Toggle from '../ui/Toggle.svelte';

  const { token }: { token?: string | null } = $props();

  const NEEDS = ['sight', 'colour', 'speed', 'words'] as const;
  const { without } = $derived(currentPrefs(token));
</script>

{#each NEEDS as need (need)}
  <Toggle
    label={t.challenges.prefs[need]}
    checked={without[need] ?? false}
    onchange={(out) => changePrefs({ without: { ...without, [need]: out } }, token)}
  />
{/each}
