<!-- The whole game in four pictures. -->
<script lang="ts">
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import Trophy from '../art/Trophy.svelte';
  import { guideWords } from './words';
</script>

<ol class="plain">
  <li>
    <span class="picture fan">
      <span><CardFace card="previsione" plain decorative /></span>
      <span><CardFace card="passa" plain decorative /></span>
    </span>
    {guideWords().basics.play}
  </li>
  <li><span class="picture"><span><CardBack /></span></span>{guideWords().basics.draw}</li>
  <li>
    <span class="picture"><span><CardFace card="fatto" plain decorative /></span></span>
    {guideWords().basics.fatto}
  </li>
  <li><span class="picture"><Trophy /></span>{guideWords().basics.win}</li>
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.5rem 1rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    font-size: 1.05rem;
    font-weight: 700;
  }
  .picture {
    display: flex;
    flex: none;
    justify-content: center;
    width: 4.2rem;
  }
  .picture > span {
    flex: none;
    width: 2.9rem;
    rotate: -5deg;
  }
  .fan > span + span {
    margin-left: -1.7rem;
    rotate: 9deg;
  }
</style>
