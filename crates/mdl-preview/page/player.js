// The controls that play a solver's search.

import { button, elementOfKind, setList, setText } from "./dom.js";
import { clamp, withCommas } from "./numbers.js";

/** @import {Picture} from "./protocol.js" */

const TICK_MS = 40;
/** A long search takes several steps a tick, so that it ends within this many. */
const MOST_TICKS = 300;
/** A space as wide as a digit. */
const FIGURE_SPACE = "\u2007";

export class Player {
  #algorithm = elementOfKind("algorithm", HTMLSelectElement);
  #slider = elementOfKind("step", HTMLInputElement);
  #step = 0;
  #stepCount = 0;
  /**
   * Set while the search plays.
   * @type {number | undefined}
   */
  #timer;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#algorithm.onchange = () => this.seek(0);
    this.#slider.oninput = () => this.seek(this.#slider.valueAsNumber);
    button("back").onclick = () => this.seek(this.#step - 1);
    button("forward").onclick = () => this.seek(this.#step + 1);
    button("play").onclick = () => {
      if (this.#timer === undefined) this.#play();
      else this.pause();
    };
  }

  /** The moment of the search to draw. */
  get frame() {
    return { algorithm: this.#algorithm.value, step: this.#step };
  }

  /** @param {string[]} names */
  setAlgorithms(names) {
    setList(this.#algorithm, names, (name) => new Option(name));
  }

  /** @param {Picture} picture */
  showSearch({ steps, outcome }) {
    this.#stepCount = steps ?? 0;
    setText("outcome", outcome);
    const isEmpty = this.#stepCount === 0;
    for (const control of [button("back"), button("play"), button("forward"), this.#slider]) {
      control.disabled = isEmpty;
    }
    if (isEmpty) this.pause();
    this.#setStep(this.#step);
  }

  /** @param {number} step */
  seek(step) {
    this.pause();
    this.#setStep(step);
    this.#onChange();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    button("play").classList.remove("playing");
    button("play").ariaLabel = "Play";
  }

  #play() {
    this.#timer = window.setInterval(() => this.#tick(), TICK_MS);
    if (this.#step === this.#stepCount) this.#setStep(0);
    button("play").classList.add("playing");
    button("play").ariaLabel = "Pause";
  }

  #tick() {
    this.#setStep(this.#step + Math.ceil(this.#stepCount / MOST_TICKS));
    // The count is 0 until the first picture of the search has come.
    if (this.#stepCount > 0 && this.#step === this.#stepCount) this.pause();
    this.#onChange();
  }

  /** @param {number} step */
  #setStep(step) {
    this.#step = clamp(step, 0, this.#stepCount);
    this.#slider.max = String(this.#stepCount);
    this.#slider.valueAsNumber = this.#step;
    // The text keeps its width, so that the slider beside it does too.
    const total = withCommas(this.#stepCount);
    const current = withCommas(this.#step).padStart(total.length, FIGURE_SPACE);
    setText("progress", `${current} / ${total}`);
  }
}
