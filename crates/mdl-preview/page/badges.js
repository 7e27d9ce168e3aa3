// How a marker looks: on the maze, on its brush and in the characters' key.

import { create } from "./dom.js";

/** @import {Brush} from "./protocol.js" */
/** @typedef {{color: string, letters: string}} Badge */

export const ENTRANCE_BADGE = { color: "#1a8f4c", letters: "S" };
export const EXIT_BADGE = { color: "#d1343c", letters: "E" };

/**
 * @param {{name: string, color: string}} character
 * @returns {Badge}
 */
export function characterBadge({ name, color }) {
  return { color, letters: name.charAt(0).toUpperCase() + name.charAt(1) };
}

/** @param {Badge} badge */
export function badgeSwatch({ color, letters }) {
  const swatch = createSwatch(color, letters);
  swatch.classList.add("single");
  return swatch;
}

/**
 * The brush's colour, or the badge of the marker that it places.
 * @param {Brush} brush
 */
export function brushSwatch({ id, color, single }) {
  if (!single) return createSwatch(color, "");
  if (id === "entrance") return badgeSwatch(ENTRANCE_BADGE);
  if (id === "exit" || id === "extra-exit") return badgeSwatch(EXIT_BADGE);
  return badgeSwatch(characterBadge({ name: id.replace("actor:", ""), color: color ?? "" }));
}

/**
 * @param {string | null} color
 * @param {string} letters
 */
function createSwatch(color, letters) {
  const swatch = create("span", letters, "swatch");
  swatch.ariaHidden = "true";
  if (color) swatch.style.backgroundColor = color;
  else swatch.classList.add("blank");
  return swatch;
}
