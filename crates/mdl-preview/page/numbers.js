// Small helpers for numbers.

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/**
 * Gives `2,001` for 2001.
 * @param {number} count
 */
export function withCommas(count) {
  return count.toLocaleString("en");
}
