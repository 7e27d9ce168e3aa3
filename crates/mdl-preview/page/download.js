// Hands files to the user: an export, or their unsaved text.

import { create } from "./dom.js";
import { request } from "./host.js";
import { reportError, toast } from "./notices.js";

/** @import {Download} from "./protocol.js" */

/** The browser reads a blob some time after the click, so it is kept this long. */
const BLOB_LIFETIME_MS = 60_000;

/** @param {string} format */
export function exportAs(format) {
  request("export", { format }).then(handOver).catch(reportError);
}

export function downloadText() {
  request("text").then(handOver).catch(reportError);
}

/** @param {Download} file */
function handOver({ name, data, saved, note }) {
  if (data !== undefined) {
    downloadInBrowser(name, data);
    toast(note);
  } else if (saved) {
    toast(`Saved ${saved}. ${note ?? ""}`);
  }
}

/**
 * @param {string} name
 * @param {string} base64
 */
function downloadInBrowser(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const url = URL.createObjectURL(new Blob([bytes]));
  const link = create("a");
  link.href = url;
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), BLOB_LIFETIME_MS);
}
