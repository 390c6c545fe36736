<!-- A round portrait, as wide as its parent. -->
<script lang="ts" module>
  import Alien from './avatars/Alien.svelte';
  import Boar from './avatars/Boar.svelte';
  import Cactus from './avatars/Cactus.svelte';
  import Cat from './avatars/Cat.svelte';
  import Frog from './avatars/Frog.svelte';
  import Llama from './avatars/Llama.svelte';
  import Moka from './avatars/Moka.svelte';
  import Panda from './avatars/Panda.svelte';
  import Pigeon from './avatars/Pigeon.svelte';
  import Pizza from './avatars/Pizza.svelte';
  import Robot from './avatars/Robot.svelte';
  import Shark from './avatars/Shark.svelte';
  import Sloth from './avatars/Sloth.svelte';
  import { faceOf, type Face } from './characters/portraits';
  import { INK } from './palette';
  import { setBaked, setMarks } from './parts/mood';
  import { downloadedWreck } from './parts/download.svelte';

  // Rooms store an avatar as its place in this list, so new ones go at the end.
  const CAST = [
    { Portrait: Sloth, backdrop: '#7fd8ff' },
    { Portrait: Frog, backdrop: '#ff8fb8' },
    { Portrait: Pigeon, backdrop: '#ffd23a' },
    { Portrait: Llama, backdrop: '#1fcfb2' },
    { Portrait: Cat, backdrop: '#5b6cf5' },
    { Portrait: Alien, backdrop: '#8a4fe0' },
    { Portrait: Moka, backdrop: '#f5453f' },
    { Portrait: Pizza, backdrop: '#3fb65f' },
    { Portrait: Cactus, backdrop: '#ffe3b3' },
    { Portrait: Panda, backdrop: '#b6e84a' },
    { Portrait: Boar, backdrop: '#ff9430' },
    { Portrait: Shark, backdrop: '#d9c8ff' },
  ];
  const ROBOT = { Portrait: Robot, backdrop: '#4d6478' };
</script>

<script lang="ts">
  interface Props {
    avatar: number | 'robot';
    /** Its portrait takes the avatar's place. */
    character?: string;
    out?: boolean;
    /** Rounds lost. Each wrecks it a little more. */
    marks?: number;
  }

  const { avatar, character = '', out = false, marks = 0 }: Props = $props();
  const { Portrait, backdrop }: Face = $derived(
    faceOf(character) ?? (avatar === 'robot' ? ROBOT : (CAST[avatar] ?? ROBOT)),
  );
  const Wreck = $derived(marks > 0 ? downloadedWreck() : undefined);
  const slump = $derived(Math.min(marks, 4));
  setBaked(() => out);
  setMarks(() => marks);
</script>

<svg
  viewBox="0 0 100 100"
  aria-hidden="true"
  fill="none"
  stroke={INK}
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="50" cy="50" r="50" fill={backdrop} stroke="none" />
  <g transform="translate(0 {slump * 1.5}) rotate({slump * -3} 50 70)"><Portrait /></g>
  <Wreck {marks} />
  <circle cx="50" cy="50" r="49" stroke-width="5" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 50%;
  }
</style>
