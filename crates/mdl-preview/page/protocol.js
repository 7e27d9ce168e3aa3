// The types of what mdl and the page tell each other. `src/reply.rs` explains the fields.

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{row: number, col: number, rows: number, cols: number}} Area */
/** @typedef {{name: string, cell: Cell, color: string}} Character */
/** @typedef {{id: string, label: string, color: string | null, single: boolean}} Brush */
/** @typedef {{colors: string[], farthest: string, cutOff: string | null}} HeatKey */

/**
 * @typedef {object} Mark
 * @property {string} severity
 * @property {number} line
 * @property {string} message
 * @property {Cell | null} cell
 * @property {Cell | null} was
 */

/**
 * @typedef {object} Maze
 * @property {number} rows
 * @property {number} cols
 * @property {number} narrow
 * @property {string | null} route
 * @property {Cell | null} entrance
 * @property {Cell[]} exits
 * @property {Character[]} actors
 * @property {boolean} hasOriginal
 */

/**
 * @typedef {object} FileStatus
 * @property {boolean} modified
 * @property {boolean} changedOnDisk
 * @property {boolean} deleted
 * @property {boolean} isMdl
 * @property {string | null} whyNoCopy
 */

/**
 * @typedef {object} State
 * @property {string} name
 * @property {string} key
 * @property {number} version
 * @property {number} rechecks counts up when its mdl.toml or a sprite changes
 * @property {string | null} problem
 * @property {Maze | null} maze
 * @property {Cell[]} selected
 * @property {Cell | null} focus
 * @property {Mark[]} marks
 * @property {boolean} canPaint
 * @property {string | null} whyNot
 * @property {Brush[]} brushes
 * @property {FileStatus | null} file
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string[]} algorithms
 * @property {string[]} generators
 * @property {string[]} difficulties
 * @property {string[]} exports
 */

/**
 * @typedef {object} Overlay
 * @property {boolean} route
 * @property {boolean} characters
 * @property {boolean} heat
 * @property {boolean} chokepoints
 * @property {boolean} original
 * @property {{algorithm: string, step: number}} [search]
 */

/**
 * @typedef {object} Picture
 * @property {string} png
 * @property {Area} window
 * @property {number} version
 * @property {number | null} steps
 * @property {string | null} outcome
 * @property {HeatKey | null} heatKey
 * @property {string | null} note
 */

/** @typedef {{note?: string | null}} Done */

/**
 * A browser gets the `data`. VS Code saves the file itself, and gives its name as `saved`.
 * @typedef {Done & {name: string, data?: string, saved?: string | null}} Download
 */

/**
 * The reply to each type of message.
 * @typedef {object} Replies
 * @property {State} state
 * @property {Picture} picture
 * @property {{change: number}} wait
 * @property {{line?: number, text?: string, stale?: boolean}} reveal
 * @property {{stale?: boolean, offer?: string}} paint
 * @property {{stale?: boolean}} reshape
 * @property {{text: string | null}} distance
 * @property {Download} export
 * @property {Download} text
 * @property {Done} new
 * @property {Done} undo
 * @property {Done} redo
 * @property {Done} save
 * @property {Done} reload
 * @property {Done} copy
 */

/**
 * Two missing cells count as the same.
 * @param {Cell | null | undefined} one
 * @param {Cell | null | undefined} other
 */
export function isSameCell(one, other) {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}
