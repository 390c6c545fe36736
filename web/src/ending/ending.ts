// One download, so that the picture can be made wherever the finale shows.
import Evening from './Evening.svelte';
import Finale from './Finale.svelte';
import PictureButton from './PictureButton.svelte';

export default { Evening, Finale, PictureButton };
