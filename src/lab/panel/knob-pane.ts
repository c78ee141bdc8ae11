/** The lab's knobs, built with Tweakpane. A typed value is checked like a value in the URL. */

import { type FolderApi, Pane } from 'tweakpane';
import { type NumberParameter, ParameterError, readParameter } from '../../app/parameters.ts';
import { clamp } from '../../engine/math/clamp.ts';
import { SPAWN, UPGRADE_IDS, UPGRADES } from '../../games/crypt/rules/data.ts';
import { PILOTS } from '../../games/crypt/scenes/knobs.ts';
import { LAYOUTS } from '../../games/crypt/scenes/layouts.ts';
import { NUMBER_KNOBS, NUMBER_NAMES } from '../../games/crypt/scenes/numbers.ts';
import { SKILL_NAMES } from '../../games/crypt/scenes/pilots/skills.ts';
import { SPAWN_INTERVAL_SECONDS } from '../../games/crypt/scenes/schedule.ts';
import type { Lab } from '../lab.ts';
import {
  KNOBS,
  type KnobName,
  PASSES,
  type Settings,
  settingText,
  writtenSettings,
} from '../scene/settings.ts';

type Value = string | number | boolean;

const STAT_LABELS = {
  damage: 'damage',
  magnetRadius: 'magnet',
  fireIntervalSeconds: 'fire rate',
  armour: 'armour',
  speed: 'speed',
  range: 'range',
};
const GROUPED_DIGITS = /^[1-9]\d{0,2}([, ]\d{3})+$/;
const PIXEL_RATIOS = ['auto', '0.25', '0.5', '0.75', '1', '1.5', '2', '3', '4'];

export class KnobPane {
  readonly element = document.createElement('div');

  readonly #lab: Lab;
  readonly #pane = new Pane({ container: this.element });
  /** One function for each control, which copies the current setting into the control. */
  readonly #readers: (() => void)[] = [];
  #isRefreshing = false;

  constructor(lab: Lab) {
    this.#lab = lab;
    const swarm = this.#pane.addFolder({ title: 'Swarm' });
    this.#addScale(swarm, 'enemies', { ...KNOBS.enemies, min: 1 }, Math.round);
    this.#addKnob(swarm, 'layout', 'layout', { options: optionsOf(LAYOUTS) });
    this.#addKnob(swarm, 'topUp', 'top up');
    this.#addKnob(swarm, 'bruteShare', 'brute share', sliderOf(KNOBS.bruteShare, 0.01));
    this.#addControl(
      swarm,
      'spawn ramp',
      ({ spawnInterval, schedule, waves }) =>
        spawnInterval === 'ramp' && schedule.length + waves.length === 0,
      (isOn) => this.#turn('spawnInterval', isOn ? 'ramp' : String(SPAWN.minIntervalSeconds)),
    );
    this.#addScale(swarm, 'spawnInterval', SPAWN_INTERVAL_SECONDS, Number, 'spawn interval, s');
    this.#addKnob(swarm, 'schedule', 'schedule');
    this.#addKnob(swarm, 'screen', 'screen');
    this.#addKnob(swarm, 'minute', 'jump to minute', sliderOf(KNOBS.minute, 1));
    this.#addKnob(swarm, 'crowding', 'crowding');
    this.#addKnob(swarm, 'solid', 'solid bodies');
    this.#addKnob(swarm, 'viewScale', 'view width, times', sliderOf(KNOBS.viewScale, 0.05));
    this.#addKnob(swarm, 'drawBack', 'view draws back');
    this.#addKnob(swarm, 'wrap', 'crypt wraps');
    this.#addKnob(swarm, 'clearing', 'clearing, units', sliderOf(KNOBS.clearing, 10));
    this.#addControl(
      swarm,
      'seed',
      ({ seed }) => seed,
      (seed) => lab.change({ seed: seed || lab.settings.seed }),
    );

    const player = this.#pane.addFolder({ title: 'Player' });
    this.#addKnob(player, 'pilot', 'pilot', { options: optionsOf(PILOTS) });
    this.#addKnob(player, 'skill', 'skill', { options: optionsOf(SKILL_NAMES) });
    this.#addKnob(player, 'cards', 'picks cards');
    this.#addKnob(player, 'invulnerable', 'invulnerable');
    this.#addKnob(player, 'level', 'minimum level', sliderOf(KNOBS.level, 1));
    this.#addKnob(player, 'barrage', '300 shots a second');
    this.#addKnob(player, 'spreadFire', 'spreads its fire');
    this.#addKnob(player, 'cardPacing', 'paced cards');
    for (const id of UPGRADE_IDS)
      this.#addKnob(player, id, `${id}: ${STAT_LABELS[UPGRADES[id].stat]}`, sliderOf(KNOBS[id], 1));
    this.#addKnob(player, 'without', 'one fewer of', { options: optionsOf(['none', ...UPGRADE_IDS]) });

    const numbers = this.#pane.addFolder({
      title: 'Numbers',
      expanded: NUMBER_NAMES.some((name) => lab.settings[name] !== NUMBER_KNOBS[name].standard),
    });
    for (const name of NUMBER_NAMES) {
      const { about, standard } = NUMBER_KNOBS[name];
      const write = (text: string) => this.#turn(name, text.trim() || String(standard));
      const control = this.#addControl(numbers, name, (settings) => String(settings[name]), write);
      control.title = `${about}. An empty field restores the standard value, which is ${standard}.`;
    }

    const view = this.#pane.addFolder({ title: 'View' });
    this.#addScale(view, 'zoom', KNOBS.zoom, Number);
    this.#addScale(view, 'timeScale', KNOBS.timeScale, Number, 'time scale');
    const ratios = new Set([...PIXEL_RATIOS, String(lab.settings.pixelRatio)]);
    this.#addControl(
      view,
      'pixel ratio',
      ({ pixelRatio }) => String(pixelRatio),
      (text) => this.#turn('pixelRatio', text),
      {
        options: optionsOf([...ratios]),
      },
    );

    const gpu = this.#pane.addFolder({ title: 'GPU path' });
    this.#addKnob(gpu, 'cull', 'cull hidden');
    this.#addKnob(gpu, 'overdraw', 'overdraw map');
    this.#addKnob(gpu, 'cells', 'hash cells');
    this.#addKnob(gpu, 'marks', 'User Timing');
    for (const pass of PASSES) {
      this.#addControl(
        gpu,
        `draw ${pass}`,
        ({ hide }) => !hide.includes(pass),
        (isOn) =>
          lab.change({
            hide: PASSES.filter((name) => (name === pass ? !isOn : lab.settings.hide.includes(name))),
          }),
      );
    }
  }

  refresh(): void {
    // Tweakpane reports a refreshed value as if the user had changed it.
    this.#isRefreshing = true;
    for (const read of this.#readers) read();
    this.#pane.refresh();
    this.#isRefreshing = false;
  }

  #turn(name: KnobName, text: string): void {
    if ((name === 'spawnInterval' || name === 'schedule') && this.#lab.settings.waves.length > 0) {
      this.#lab.showProblem(`The wave table replaces "${name}". Remove the table first.`);
      return;
    }
    try {
      const value = readParameter<Settings[KnobName]>(name, KNOBS[name], text);
      // A schedule would override the interval.
      this.#lab.change({ ...(name === 'spawnInterval' && { schedule: [] }), [name]: value });
    } catch (error) {
      if (!(error instanceof ParameterError)) throw error;
      this.#lab.showProblem(error.message);
    }
  }

  #addKnob(folder: FolderApi, name: Exclude<KnobName, 'hide'>, label: string, options: object = {}): void {
    const write = (value: Value) =>
      this.#turn(name, typeof value === 'string' ? value : String(Number(Number(value).toPrecision(6))));
    const element = this.#addControl(
      folder,
      label,
      (settings) => writtenSettings(settings)[name],
      write,
      options,
    );
    // Tweakpane would quietly clamp or ignore what is typed beside a slider.
    const onTyped = (event: Event) => {
      if (!(event.target instanceof HTMLInputElement) || event.target.type !== 'text') return;
      event.stopPropagation();
      this.#turn(name, event.target.value.trim());
    };
    element.addEventListener('change', onTyped, true);
  }

  /** Adds a text box and a logarithmic slider, for a knob that spans many powers of ten. */
  #addScale(
    folder: FolderApi,
    name: KnobName,
    { min, max }: NumberParameter,
    round: (value: number) => number,
    label: string = name,
  ): void {
    this.#addControl(
      folder,
      label,
      (settings) => settingText(name, settings[name]),
      (text) => this.#turn(name, GROUPED_DIGITS.test(text) ? text.replaceAll(/\D/g, '') : text.trim()),
    );
    const slider = this.#addControl(
      folder,
      '',
      (settings) => Math.log10(Math.max(min, Number(settings[name]) || SPAWN.minIntervalSeconds)),
      (power) => this.#turn(name, String(round(clamp(Number((10 ** power).toPrecision(2)), min, max)))),
      { min: Math.log10(min), max: Math.log10(max) },
    );
    slider.classList.add('lab-scale');
    slider.querySelector('input')?.setAttribute('aria-label', `${label}, as a power of ten`);
  }

  #addControl<V extends Value>(
    folder: FolderApi,
    label: string,
    read: (settings: Settings) => V,
    write: (value: V) => void,
    options: object = {},
  ): HTMLElement {
    const shown = { value: read(this.#lab.settings) };
    this.#readers.push(() => {
      shown.value = read(this.#lab.settings);
    });
    // Force a text field. Otherwise Tweakpane takes eight digits, or a seed such as #abc, for a colour.
    const view = typeof shown.value === 'string' ? 'text' : undefined;
    const binding = folder
      .addBinding(shown, 'value', { label, view, ...options })
      .on('change', ({ last }) => {
        if (last && !this.#isRefreshing) write(shown.value);
      });
    // Tweakpane's labels are not tied to their fields.
    binding.element.querySelector('input, select')?.setAttribute('aria-label', label);
    return binding.element;
  }
}

function optionsOf(values: readonly string[]): { text: string; value: string }[] {
  return values.map((value) => ({ text: value, value }));
}

function sliderOf({ min, max }: NumberParameter, step: number): object {
  return { min, max, step };
}
