<!-- The line that picks a language: for the seat of `client` on a shared phone, or else for the phone. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { readers } from '../readers.svelte';
  import LanguagePicker from '../ui/LanguagePicker.svelte';
  import type { Language } from '../wire';
  import type { RoomClient } from './client.svelte';
  import { typedName } from './namesakes';

  const { client }: { client?: RoomClient } = $props();

  const person = $derived.by(() => {
    if (!client?.token || !client.me) return undefined;
    const [token, name] = [client.token, typedName(client.me)];
    const onchange = (language: Language): void => readers.set({ token, name, language });
    return { name, language: readers.at(token), onchange };
  });
</script>

<div>
  <b aria-hidden="true">
    {person ? t.common.languageOf({ name: person.name }) : t.common.language}
  </b>
  <LanguagePicker {person} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    margin: 0.2rem 0 -0.5rem;
    overflow-wrap: anywhere;
  }
</style>
