<!-- The pack in play, if any, and the way to choose another. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import Button from '../ui/Button.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import PackSheet from './PackSheet.svelte';

  interface Props extends Pick<ComponentProps<typeof PackSheet>, 'onchoose'> {
    pack: { name: string; challenges: number } | null;
    alone: boolean;
    disabled?: boolean;
    onalone: (alone: boolean) => void;
    onremove: () => void;
  }

  let { pack, alone, disabled, onchoose, onalone, onremove }: Props = $props();
  let open = $state(false);
</script>

{#if pack}
  <div class="pack well">
    <b>{t.packs.summary(pack.name, pack.challenges)}</b>
    {#if !disabled}
      <Button tone="ghost" size="small" aria-label={t.packs.remove} onclick={onremove}>
        <Icon name="close" />
      </Button>
    {/if}
  </div>
  <Toggle label={t.packs.playAlone} checked={alone} {disabled} onchange={onalone} />
{/if}
{#if !disabled}
  <Button tone="purple" onclick={() => (open = true)}>
    <Icon name="cards" />{t.packs.title}
  </Button>
{/if}
{#if open}<PackSheet {onchoose} onclose={() => (open = false)} />{/if}

<style>
  .pack {
    display: flex;
    align-items: center;
    min-height: 2.5rem;
    padding-left: 0.75rem;
  }
  b {
    flex: 1;
    min-width: 0;
  }
</style>
