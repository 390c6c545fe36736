<!-- A card's drawing alone, square, as wide as its parent. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import Aiuto from './drawings/Aiuto.svelte';
  import Bastarda from './drawings/Bastarda.svelte';
  import Bianca from './drawings/Bianca.svelte';
  import Cartina from './drawings/Cartina.svelte';
  import Fatto from './drawings/Fatto.svelte';
  import Grazie from './drawings/Grazie.svelte';
  import Impasta from './drawings/Impasta.svelte';
  import Passa from './drawings/Passa.svelte';
  import Previsione from './drawings/Previsione.svelte';
  import Specchio from './drawings/Specchio.svelte';
  import Stop from './drawings/Stop.svelte';
  import { drawingTurn } from './pace.svelte';
  import type { Card } from './palette';
  import Sticker from './parts/Sticker.svelte';

  const DRAWINGS: Record<Card, Component> = {
    fatto: Fatto,
    cartina: Cartina,
    stop: Stop,
    specchio: Specchio,
    previsione: Previsione,
    impasta: Impasta,
    passa: Passa,
    bastarda: Bastarda,
    grazie: Grazie,
    aiuto: Aiuto,
    bianca: Bianca,
  };
</script>

<script lang="ts">
  const { card }: { card: Card } = $props();
  const Drawing = $derived(DRAWINGS[card]);
  const turn = drawingTurn();
</script>

<Sticker>
  {#if turn.come}<Drawing />{/if}
</Sticker>
