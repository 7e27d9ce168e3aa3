// The packaged extension, as a user meets it.
// Start it with tests/vscode/run. --only PATTERN picks tests.

import { Suite } from "../browser/suite.mjs";
import { commands } from "./commands.mjs";
import { withVsCode } from "./driver.mjs";
import { editing } from "./editing.mjs";
import { keys } from "./keys.mjs";
import { lifetime } from "./lifetime.mjs";
import { lineEndings } from "./line-endings.mjs";
import { markdown } from "./markdown.mjs";
import { panel } from "./panel.mjs";
import { programs } from "./programs.mjs";
import { project } from "./project.mjs";
import { revising } from "./revising.mjs";
import { setup, untrusted } from "./setup.mjs";
import { typing } from "./typing.mjs";
import { IN_THE_BROWSER, web } from "./web.mjs";
import { files, only, vsix } from "./workspace.mjs";

// The last of `setup` spoils the bundled program.
const trusted = {
  ...panel,
  ...keys,
  ...lifetime,
  ...editing,
  ...lineEndings,
  ...typing,
  ...commands,
  ...revising,
  ...project,
  ...programs,
  ...markdown,
  ...setup,
};

const suite = new Suite();
await withVsCode({ vsix, files }, (code) => suite.run(code, trusted, only));
const settings = { ".vscode/settings.json": JSON.stringify({ "mdl.path": "/missing/mdl" }) };
await withVsCode({ vsix, files: { ...files, ...settings }, trusted: false }, (code) =>
  suite.run(code, untrusted, only),
);
await withVsCode({ vsix, files, settings: IN_THE_BROWSER }, (code) => suite.run(code, web, only));
suite.finish("vscode");
