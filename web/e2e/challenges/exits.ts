// Puts players out one by one, in a game that `deal` has dealt.
import type { ClientMessage } from '../../src/wire';
import type { HeldClock, Puppet } from '../support';
import { passTheResult } from './duel';

type Tap = Extract<ClientMessage['type'], 'start_challenge' | 'end_challenge'>;

export async function meetChallenge(player: Puppet): Promise<void> {
  for (const type of ['draw', 'challenge'] as const) {
    const { prompt } = await player.until(({ legal }) => legal.some((move) => move.type === type));
    await player.change({ type: 'move', prompt, move: { type } });
  }
}

async function atStage(puppet: Puppet, stage: string, type: Tap): Promise<void> {
  const { prompt } = await puppet.until(({ challenge }) => challenge?.stage === stage);
  await puppet.change({ type, prompt });
}

export async function reachVote(player: Puppet, everyone: Puppet[]): Promise<void> {
  await atStage(player, 'ready', 'start_challenge');
  await atStage(everyone.find((other) => other !== player) as Puppet, 'countdown', 'end_challenge');
}

export async function voteOut(player: Puppet, everyone: Puppet[], clock: HeldClock): Promise<void> {
  for (const judge of everyone.filter((other) => other !== player)) {
    await judge.change({ type: 'vote', prompt: player.state.prompt, passed: false });
  }
  await passTheResult(clock, player);
}

export async function putOut(player: Puppet, everyone: Puppet[], clock: HeldClock): Promise<void> {
  await meetChallenge(player);
  await reachVote(player, everyone);
  await voteOut(player, everyone, clock);
}
