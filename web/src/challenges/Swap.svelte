<!-- Trades the challenge for another. It keeps to the end of its row, away from a tap on "start". -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import Button from '../ui/Button.svelte';
  import type { ChallengeClient } from './cast';

  let { client, prompt }: { client: ChallengeClient; prompt: number } = $props();
</script>

<div>
  <Button
    tone="paper"
    size="small"
    guard
    data-do="swap-challenge"
    onclick={() => client.send({ type: 'swap_challenge', prompt })}
  >
    <Icon name="refresh" />{t.challenges.swap}
  </Button>
</div>

<style>
  div {
    display: flex;
    flex: none;
    margin-left: auto;
  }
  div > :global(button) {
    font-size: 1.05em;
  }
</style>
