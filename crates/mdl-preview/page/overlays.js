// The overlay switches, the characters' key and the search's player. The host draws the overlays into the picture.

import { button, create, element, grouped, setList, setText, typed } from "./dom.js";
import { swatchOf } from "./marks.js";
import { clamp } from "./view.js";

/** @import {Overlay, Picture, State} from "./host.js" */

const TICK_MS = 40;
/** A long search takes several steps a tick, so that it ends within this many. */
const MOST_TICKS = 300;

/** @param {string} name */
const isOn = (name) => button(`show-${name}`).ariaPressed === "true";

export class Overlays {
  #algorithm = typed("algorithm", HTMLSelectElement);
  #slider = typed("step", HTMLInputElement);
  #step = 0;
  #steps = 0;
  #timer = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    for (const name of ["route", "characters", "heat", "search"]) {
      button(`show-${name}`).onclick = () => {
        button(`show-${name}`).ariaPressed = String(!isOn(name));
        element("player").hidden = !isOn("search");
        element("key").hidden = !this.current.characters;
        if (name === "search") this.#seek(0);
        changed();
      };
    }
    this.#algorithm.onchange = () => this.#seek(0);
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    button("back").onclick = () => this.#seek(this.#step - 1);
    button("forward").onclick = () => this.#seek(this.#step + 1);
    button("play").onclick = () => this.#setPlaying(!this.#timer);
  }

  /** @returns {Overlay} */
  get current() {
    const search = isOn("search")
      ? { algorithm: this.#algorithm.value, step: this.#step }
      : undefined;
    const characters = isOn("characters") && !button("show-characters").hidden;
    return { route: isOn("route"), characters, heat: isOn("heat"), search };
  }

  /** @param {State} state */
  update({ algorithms, maze }) {
    setList(this.#algorithm, algorithms, (name) => new Option(name));
    if (!maze) return this.#setPlaying(false);
    button("show-characters").hidden = maze.actors.length === 0;
    element("key").hidden = !this.current.characters;
    setList(
      element("key"),
      [...new Map(maze.actors.map(({ name, color }) => [name, color]))],
      ([name, color]) => {
        const item = create("li");
        item.append(swatchOf({ id: `actor:${name}`, color, single: true }), name);
        return item;
      },
    );
  }

  /** @param {Picture} picture */
  showSearch({ steps, outcome }) {
    this.#steps = steps ?? 0;
    setText("outcome", outcome);
    for (const control of [button("back"), button("play"), button("forward"), this.#slider])
      control.disabled = !steps;
    if (!steps) this.#setPlaying(false);
    this.#show(this.#step);
  }

  /** @param {number} step */
  #seek(step) {
    this.#setPlaying(false);
    this.#show(step);
    this.changed();
  }

  /** @param {number} step */
  #show(step) {
    this.#step = clamp(step, 0, this.#steps);
    this.#slider.max = String(this.#steps);
    this.#slider.valueAsNumber = this.#step;
    const total = grouped(this.#steps);
    // Figure spaces keep the slider's length still.
    setText("progress", `${grouped(this.#step).padStart(total.length, "\u2007")} / ${total}`);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearInterval(this.#timer);
    this.#timer = playing ? window.setInterval(() => this.#tick(), TICK_MS) : 0;
    if (playing && this.#step === this.#steps) this.#show(0);
    button("play").classList.toggle("playing", playing);
    button("play").ariaLabel = playing ? "Pause" : "Play";
  }

  #tick() {
    this.#show(this.#step + Math.ceil(this.#steps / MOST_TICKS));
    if (this.#steps && this.#step === this.#steps) this.#setPlaying(false);
    this.changed();
  }
}
