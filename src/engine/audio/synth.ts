/** Turns tones into audio nodes. */

import type { Tone } from './sound.ts';

/** Music or ambience, under the effects. It plays into `output` until the returned function is called. */
export type Music = (output: AudioNode) => () => void;

/** A continuous low tone whose volume rises and falls once in every `swellSeconds`. */
export interface Drone {
  readonly hertz: number;
  readonly gain: number;
  readonly swellSeconds: number;
}

/** A change of volume that is faster than this makes an audible click. */
export const ATTACK_SECONDS = 0.006;
const SILENCE = 0.0001;

let noise: AudioBuffer | undefined;

/** `start` is in seconds on the audio context's clock. */
export function voice(output: AudioNode, tone: Tone, start: number, detune = 0, onEnd = () => {}): void {
  const { context } = output;
  const { wave, fromHertz, toHertz, seconds, gain, attackSeconds = ATTACK_SECONDS } = tone;
  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass', detune })
      : new OscillatorNode(context, { type: wave, detune });
  const source = pitched instanceof OscillatorNode ? pitched : noiseInto(pitched);
  const envelope = new GainNode(context, { gain: 0 });
  pitched.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, start + seconds);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attackSeconds)
    .exponentialRampToValueAtTime(SILENCE, start + seconds);
  pitched.connect(envelope).connect(output);
  source.onended = () => {
    envelope.disconnect();
    onEnd();
  };
  source.start(start);
  source.stop(start + seconds);
}

function noiseInto(filter: AudioNode): AudioBufferSourceNode {
  const { context } = filter;
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  source.connect(filter);
  return source;
}

export function drones(tones: readonly Drone[]): Music {
  return (output) => {
    const { context } = output;
    const oscillators = tones.flatMap(({ hertz, gain, swellSeconds }) => {
      const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
      const level = new GainNode(context, { gain: gain * 0.6 });
      const swell = new OscillatorNode(context, { frequency: 1 / swellSeconds });
      swell.connect(new GainNode(context, { gain: gain * 0.4 })).connect(level.gain);
      tone.connect(level).connect(output);
      return [tone, swell];
    });
    for (const oscillator of oscillators) oscillator.start();
    return () => {
      for (const oscillator of oscillators) oscillator.stop();
    };
  };
}

/** Feeds `input` through a muffled delay loop into `output`, for the echo of a stone room. */
export function addEcho(input: AudioNode, output: AudioNode, delayTime: number, gain: number): void {
  const { context } = input;
  const echo = new DelayNode(context, { delayTime });
  const decay = new GainNode(context, { gain });
  input
    .connect(echo)
    .connect(new BiquadFilterNode(context, { frequency: 1400 }))
    .connect(decay)
    .connect(echo);
  decay.connect(output);
}
