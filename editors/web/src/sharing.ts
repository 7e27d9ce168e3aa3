// Makes and opens shared links.

import type { Desk } from "./desk";
import { fragmentOf, isLink, textOf } from "./link";
import { show, showBriefly } from "./notices";

export async function share(text: string): Promise<void> {
  history.replaceState(null, "", await fragmentOf(text));
  try {
    await navigator.clipboard.writeText(location.href);
    showBriefly("The link is copied. It holds the whole text, as it is now.");
  } catch {
    // A page that is not served securely has no clipboard.
    show("The link is in the address bar. It holds the whole text, as it is now.");
  }
}

/** Does nothing if the fragment is not one of ours. */
export async function openLink(desk: Desk, fragment: string): Promise<void> {
  if (!isLink(fragment)) return;
  const text = await textOf(fragment);
  const kept = desk.keptMazes();
  const same = kept.find((maze) => maze.text === text);
  if (same) {
    desk.reopen(same.name);
  } else {
    desk.lookAt("shared", text);
    if (kept.length > 0) showBriefly("This is a shared maze. Yours are under Your mazes.");
  }
  history.replaceState(null, "", fragment);
}
