// The results of the server's commands, as far as the extension and the playground use them. See
// docs/server.md.

/** The result of `mdl.choices`. */
export interface Choices {
  exports: Format[];
  generators: string[];
  difficulties: string[];
}

export interface Format {
  name: string;
  /** Without its dot. Several formats can have the same one. */
  extension: string;
}

/** The result of `mdl.export` and of `mdl.generate`. */
export interface EncodedFile {
  /** In base64. */
  data: string;
  /** What the file lacks or hides. */
  notes: string[];
}

/** The result of `mdl.import`. */
export interface Imported {
  text: string;
  /** How the file was read, if that involved a choice. */
  readAs: string | null;
  notes: string[];
}

/** The result of `mdl.solve`. */
export interface Solution {
  solved: boolean;
}

/** The result of `mdl.edit`. */
export interface Edited {
  /** The warnings that the change has brought. */
  notes: string[];
}

/** The result of `mdl.diff`. */
export interface Difference {
  report: { same: boolean };
  summary: string[];
  /** In base64. */
  png: string;
}
