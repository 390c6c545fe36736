<!-- Pick, paste or upload a pack, look it over, and choose how to play it. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/index.svelte';
  import { recall, remember } from '../storage';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { Pack, PackReading } from '../wire';
  import PackPreview from './PackPreview.svelte';
  import { readPack, wordPackFailure } from './read';
  import { forgetPack, keepPack, keptPacks, offeredPacks } from './shelf';

  interface Props {
    /** If it throws, the sheet says why and stays open. */
    onchoose: (pack: Pack, alone: boolean) => Promise<void> | void;
    onclose: () => void;
  }

  let { onchoose, onclose }: Props = $props();

  let draft = $state(recall('pack-draft', ''));
  let kept = $state.raw(keptPacks());
  let offered: Pack[] = $state.raw([]);
  let reading: PackReading | null = $state.raw(null);
  let problem = $state('');
  let busy = $state(false);
  let picker: HTMLInputElement | undefined = $state();

  void offeredPacks().then((packs) => (offered = packs));

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    busy = true;
    problem = '';
    try {
      await work();
    } catch (error) {
      problem = wordPackFailure(error);
    } finally {
      busy = false;
    }
  }

  function read(file: Blob, name: string): Promise<void> {
    return attempt(async () => (reading = await readPack(file, name)));
  }

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await read(file, file.name.replace(/\.\w+$/, ''));
    // Or the same file, mended and chosen again, would fire no event.
    input.value = '';
  }

  function choose(pack: Pack, alone: boolean): Promise<void> {
    return attempt(async () => {
      await onchoose(pack, alone);
      if (!offered.includes(pack)) keepPack(pack);
      onclose();
    });
  }

  function forget(pack: Pack): void {
    forgetPack(pack);
    kept = keptPacks();
  }
</script>

{#snippet shelf(title: string, packs: Pack[], onforget?: (pack: Pack) => void)}
  {#if packs.length > 0}<h3>{title}</h3>{/if}
  {#each packs as pack (pack)}
    <div class="pack">
      <Button tone="purple" size="small" wide onclick={() => (reading = { pack, notes: [] })}>
        {t.packs.summary(pack.name, pack.challenges.length)}
      </Button>
      {#if onforget}
        <Button
          tone="ghost"
          size="small"
          aria-label={t.packs.forget(pack.name)}
          onclick={() => onforget(pack)}
        >
          <Icon name="trash" />
        </Button>
      {/if}
    </div>
  {/each}
{/snippet}

{#snippet failure()}
  {#if problem}
    <p class="alert" role="alert" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
      {problem}
    </p>
  {/if}
{/snippet}

<Sheet title={t.packs.title} {onclose}>
  {#if reading}
    {const { pack } = $derived(reading)}
    <PackPreview {reading} />
    {@render failure()}
    <Button onclick={() => choose(pack, false)}>{t.packs.addToOurs}</Button>
    <Button tone="paper" onclick={() => choose(pack, true)}>{t.packs.playAlone}</Button>
    <Button tone="ghost" size="small" onclick={() => (reading = null)}>{t.common.back}</Button>
  {:else}
    {@render shelf(t.packs.kept, kept, forget)}
    {@render shelf(t.packs.offered, offered)}
    <label>
      <b>{t.packs.paste}</b>
      <textarea
        class="input"
        rows="4"
        placeholder={t.packs.sample}
        bind:value={draft}
        oninput={(event) => remember('pack-draft', event.currentTarget.value)}></textarea>
    </label>
    <div class="pack">
      <Button onclick={() => read(new Blob([draft]), t.packs.pasted)}>
        {t.packs.preview}
      </Button>
      <Button wide tone="paper" onclick={() => picker?.click()}>
        <Icon name="upload" />{t.packs.upload}
      </Button>
    </div>
    <input type="file" hidden bind:this={picker} onchange={(e) => upload(e.currentTarget)} />
    {@render failure()}
    <p class="hint">{t.packs.format}</p>
    <p class="hint">{t.packs.limits}</p>
  {/if}
</Sheet>

<style>
  .pack {
    display: flex;
    gap: 0.5rem;
  }
  .pack > :global(.wide) {
    overflow-wrap: anywhere;
  }
  textarea {
    display: block;
    margin-top: 0.25rem;
    font-weight: 500;
    resize: vertical;
  }
</style>
