import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import './styles/tooOld.css';
import App from './App.svelte';
import { finishDepartures } from './room/departure';
import { unlockSoundOnFirstTap } from './sound';
import { guardAgainstDoubleTaps } from './ui/doubleTap';
import { surviveTranslation } from './ui/translator';

const tooOld = document.getElementById('too-old');
// The style sheet knows which browsers to tell.
if (tooOld && getComputedStyle(tooOld).display === 'none') {
  tooOld.remove();
  unlockSoundOnFirstTap();
  guardAgainstDoubleTaps();
  surviveTranslation(document.body);
  finishDepartures();
  mount(App, { target: document.getElementById('app') ?? document.body });
}
