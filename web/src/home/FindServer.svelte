<!-- The way to friends, from a page that has no server of its own. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { router } from '../router.svelte';
  import { recall, remember } from '../storage';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { serverLink } from './serverLink';

  const { onclose }: { onclose: () => void } = $props();

  const words = $derived(t.home.friends);
  const known = recall('server', '');
  let typed = $state(known);
  let problem: 'only_code' | 'no_address' | null = $state(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const found = serverLink(typed, known);
    problem = typeof found === 'string' ? found : null;
    if (typeof found === 'string') return;
    remember('server', found.server);
    location.assign(found.link);
  }
</script>

<Sheet title={words.title} {onclose}>
  <p>{words.needsServer}</p>
  <form class="stack" onsubmit={submit}>
    <label for="server"><b>{words.address}</b></label>
    <input
      id="server"
      class="input"
      inputmode="url"
      autocapitalize="none"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="go"
      onfocus={({ currentTarget }) => currentTarget.select()}
      bind:value={typed}
    />
    {#if problem}<p class="alert" role="alert">{words[problem]}</p>{/if}
    <Button type="submit" tone="blue">{words.go}</Button>
  </form>
  <p class="hint">{words.noServer}</p>
  <Button tone="paper" onclick={() => router.go({ page: 'phone' })}>{words.shareThis}</Button>
</Sheet>
