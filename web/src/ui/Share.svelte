<!-- Shares something or copies it. Plain HTTP has neither API, so there it is copied from a field. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import Button from './Button.svelte';
  import { toast } from './toasts.svelte';

  interface Props {
    data: ShareData;
    /** What is copied where nothing can be shared. */
    copy: string;
    words: Record<'share' | 'copy' | 'copied' | 'copyByHand', string>;
  }

  const { data, copy, words }: Props = $props();

  const canShare = 'share' in navigator;
  let field: HTMLTextAreaElement | undefined = $state();
  let byHand = $state(false);

  function copyFromField(button: HTMLElement): void {
    flushSync(() => (byHand = true));
    field?.focus();
    field?.setSelectionRange(0, copy.length);
    byHand = !document.execCommand('copy');
    if (!byHand) button.focus();
    toast(byHand ? words.copyByHand : words.copied);
  }

  async function share(button: HTMLElement): Promise<void> {
    try {
      if (canShare) return await navigator.share(data);
      await navigator.clipboard.writeText(copy);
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
{#if byHand}<textarea
    class="input"
    readonly
    aria-label={words.copy}
    value={copy}
    rows={copy.split('\n').length + 1}
    bind:this={field}></textarea>{/if}
