<!-- Says who can use the room's link. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { whyClosed } from '../room/admission';
  import type { RoomInfo } from '../wire';
  import { links } from './links.svelte';

  const ICONS = { anywhere: 'globe', wifi: 'wifi', nowhere: 'offline' } as const;

  const { room }: { room?: RoomInfo } = $props();
  const closed = $derived(room && whyClosed(room));
  const reach = $derived(links.addresses?.reach);
</script>

{#if closed}
  <p class="alert">
    <Icon name={closed === 'locked' ? 'lock' : 'people'} />
    {t.lobby.invite[closed]}
  </p>
{:else if reach}
  <p><Icon name={ICONS[reach]} /> {t.lobby.invite.reach[reach]}</p>
{/if}
{#if reach === 'nowhere'}<p class="hint">{t.lobby.invite.noAddress}</p>{/if}

<style>
  p:not(.hint) {
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
