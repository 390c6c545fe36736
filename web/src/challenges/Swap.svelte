<!-- Trades the challenge for another. It keeps to the end of its row, away from a tap on "start". -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import Button from '../ui/Button.svelte';
  import type { ChallengeClient } from './cast';

  interface Props {
    client: ChallengeClient;
    prompt: number;
    /** Whether it is another's card, which someone who is out swaps. */
    theirs?: boolean;
    guard?: true | number;
  }

  let { client, prompt, theirs, guard = true }: Props = $props();
</script>

<div>
  <Button
    tone="paper"
    size="small"
    {guard}
    data-do={theirs ? 'meddle' : 'swap-challenge'}
    onclick={() => client.send({ type: theirs ? 'meddle' : 'swap_challenge', prompt })}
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
