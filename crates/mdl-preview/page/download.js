// Hands files to the user: an export, or their unsaved text.

import { download } from "./dom.js";
import { request } from "./host.js";
import { reportError, toast } from "./notices.js";

/** @import {Download} from "./protocol.js" */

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
    const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    download(name, bytes);
    toast(note);
  } else if (saved) {
    toast(`Saved ${saved}. ${note ?? ""}`);
  }
}
