<!-- Shares a link or copies it. Plain HTTP has neither API, so there it is copied from a field. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/toasts.svelte';

  const { url, text }: { url: string; text?: string } = $props();

  const canShare = 'share' in navigator;
  const words = $derived(t.lobby.invite);
  let field: HTMLInputElement | undefined = $state();
  let byHand = $state(false);

  function copyFromField(button: HTMLElement): void {
    flushSync(() => (byHand = true));
    field?.focus();
    field?.setSelectionRange(0, url.length);
    byHand = !document.execCommand('copy');
    if (!byHand) button.focus();
    toast(byHand ? words.copyByHand : words.copied);
  }

  async function share(button: HTMLElement): Promise<void> {
    try {
      if (canShare) return await navigator.share({ url, text });
      await navigator.clipboard.writeText(url);
      toast(words.copied);
    } catch (error) {
      const changedMind = error instanceof DOMException && error.name === 'AbortError';
      if (!changedMind) copyFromField(button);
    }
  }
</script>

<Button tone="blue" size="small" wide onclick={(event) => share(event.currentTarget)}>
  <Icon name={canShare ? 'share' : 'copy'} />{canShare ? words.share : words.copy}
</Button>
{#if byHand}<input
    class="input"
    readonly
    aria-label={words.copy}
    value={url}
    bind:this={field}
  />{/if}
