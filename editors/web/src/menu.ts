// The page's one menu, for examples, mazes and quick fixes.

import { button, create, element, withCode } from "./dom";

export interface Item {
  label: string;
  detail?: string;
  /** An item without it only informs. */
  run?(): void;
}

const GAP = 6;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const menu = element("menu");

/** Opens below the box if there is room, and else above. Closing gives the focus back. */
export function showMenu(items: Item[], box: { left: number; top: number; bottom: number }): void {
  menu.hidePopover();
  menu.replaceChildren(...items.map(itemButton));
  menu.showPopover();

  const fitsBelow = box.bottom + GAP + menu.offsetHeight <= innerHeight;
  const top = fitsBelow ? box.bottom + GAP : box.top - GAP - menu.offsetHeight;
  const left = Math.min(box.left, innerWidth - menu.offsetWidth - GAP);
  menu.style.top = `${Math.max(GAP, top)}px`;
  menu.style.left = `${Math.max(GAP, left)}px`;
  menu.querySelector("button")?.focus();
}

function itemButton({ label, detail, run }: Item): HTMLButtonElement {
  const choose = () => {
    menu.hidePopover();
    run?.();
  };
  const item = button(choose, ...withCode(label));
  item.role = "menuitem";
  if (detail) item.append(create("small", detail));
  return item;
}

menu.addEventListener("keydown", (event) => {
  if (event.key === "Tab") menu.hidePopover();
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const items = [...menu.querySelectorAll("button")];
  const current = items.indexOf(event.target as HTMLButtonElement);
  items.at((current + step) % items.length)?.focus();
});

// A click in the preview's frame does not reach this document.
addEventListener("blur", () => menu.hidePopover());
