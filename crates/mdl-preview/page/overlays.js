// The overlay switches and the characters' key. The host draws the overlays into the picture.

import { badgeSwatch, characterBadge } from "./badges.js";
import { button, create, element, setList } from "./dom.js";
import { Player } from "./player.js";

/** @import {Character, Overlay, State} from "./protocol.js" */

const SWITCHES = ["route", "characters", "heat", "chokepoints", "search", "original"];

export class Overlays {
  player;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.player = new Player(onChange);
    for (const name of SWITCHES) switchFor(name).onclick = () => this.#toggle(name);
  }

  /** @returns {Overlay} */
  get current() {
    return {
      route: isOn("route"),
      characters: isOn("characters") && !switchFor("characters").hidden,
      heat: isOn("heat"),
      chokepoints: isOn("chokepoints"),
      original: isOn("original"),
      search: isOn("search") ? this.player.frame : undefined,
    };
  }

  /** @param {State} state */
  update({ algorithms, maze }) {
    this.player.setAlgorithms(algorithms);
    if (!maze) {
      this.player.pause();
      return;
    }
    switchFor("characters").hidden = maze.actors.length === 0;
    switchFor("original").hidden = !maze.hasOriginal;
    element("key").hidden = !this.current.characters;
    setList(element("key"), kindsOf(maze.actors), keyItem);
  }

  /** @param {string} name */
  #toggle(name) {
    switchFor(name).ariaPressed = String(!isOn(name));
    element("player").hidden = !isOn("search");
    element("key").hidden = !this.current.characters;
    if (name === "search") this.player.seek(0);
    this.#onChange();
  }
}

/** @param {string} name */
function switchFor(name) {
  return button(`show-${name}`);
}

/** @param {string} name */
function isOn(name) {
  return switchFor(name).ariaPressed === "true";
}

/**
 * Each kind once, in the order of its first character.
 * @param {Character[]} characters
 */
function kindsOf(characters) {
  const kinds = new Map();
  for (const { name, color } of characters) kinds.set(name, { name, color });
  return [...kinds.values()];
}

/** @param {{name: string, color: string}} kind */
function keyItem(kind) {
  const item = create("li");
  item.append(badgeSwatch(characterBadge(kind)), kind.name);
  return item;
}
