// Pieces of the HTML in webviews.

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

export function policyTag(directives: string[]): string {
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}">`;
}

/** A page that runs no script, and loads nothing. */
export function plainPage(body: string): string {
  return `<!doctype html>
    <html lang="en">
      <head>${policyTag(["default-src 'none'", "img-src data:"])}</head>
      <body>${body}</body>
    </html>`;
}
