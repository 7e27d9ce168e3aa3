// Opens a file of any format as a new maze.

import { fromUint8Array } from "js-base64";
import type { Imported } from "../../../vscode/src/protocol";
import { type Desk, stemOf } from "../desk";
import { uriOf } from "../editor/editor";
import { type Action, messageOf, show, showError } from "../notices";
import { command, runErrand } from "../server/errand";
import { askForHints, type Hints } from "./hints";

const MOST_MEGABYTES = 32;
const VERSION_SETTING = /^\s*\[\s*version\s*:/im;

/** What there is to say of them all goes into one notice. */
export async function importAll(desk: Desk, files: File[], hints: Hints = {}): Promise<void> {
  const remarks: string[] = [];
  const actions: Action[] = [];
  let hasFailed = false;
  for (const file of files) {
    try {
      const importing = imported(file, hints);
      const text = importing.then((result) => result.text);
      actions.push(...(await desk.add(stemOf(file.name), text)));
      const { readAs, notes } = await importing;
      for (const remark of [readAs, ...notes]) {
        if (remark) remarks.push(`${file.name}: ${remark}`);
      }
    } catch (error) {
      hasFailed = true;
      remarks.push(messageOf(error));
    }
  }
  if (remarks.length === 0 && actions.length === 0) return;

  if (files.length === 1) {
    const again = (given: Hints) => void importAll(desk, files, given);
    actions.push({ label: "Options…", run: () => askForHints(again) });
  }
  const text = remarks.join("\n") || "The import is ready.";
  if (hasFailed) showError(text, ...actions);
  else show(text, ...actions);
}

async function imported(file: File, hints: Hints): Promise<Imported> {
  if (file.size > MOST_MEGABYTES * 1_000_000) {
    throw new Error(`Cannot import ${file.name}: the limit here is ${MOST_MEGABYTES} MB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const options = { ...hints, data: fromUint8Array(bytes) };
  try {
    return await runErrand(`Importing ${file.name}`, (client) =>
      command<Imported>(client, "mdl.import", uriOf(file.name), options),
    );
  } catch (error) {
    // MDL with errors is opened as it is, to be mended.
    const hasErrors = (error as { data?: { reason: string } }).data?.reason === "has-errors";
    const text = new TextDecoder().decode(bytes);
    const isUtf8 = !text.includes("\ufffd");
    const isMdl = /\.maze$/i.test(file.name) || VERSION_SETTING.test(text);
    if (!hasErrors || !isUtf8 || !isMdl) throw error;
    return { text, readAs: null, notes: [] };
  }
}
