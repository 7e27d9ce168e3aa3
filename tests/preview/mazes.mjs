// The mazes that the page's tests share.

/** @typedef {Record<string, (preview: import("./driver.mjs").Preview) => Promise<void>>} Tests */

const HEAD =
  "// Kept as it is.\n[version:1.0]\n[size:5,7]\n[unit:20]\n[entrance:c(1,0)]\n[exit:c(3,6)]\n";
export const ROWS = `${HEAD}r0: wwwwwww;\nr1: ppppppw;\nr2: wwwwwpw;\nr3: wwwwwpp;\nr4: wwwwwww;\n`;
export const PAINTED = ROWS.replace("r3: wwwwwpp", "r3: wpppwpp");
export const PATHS = `${HEAD}p1: er(5)ddr;\n`;
