// The mazes to start from.

import castle from "../../../examples/castle.maze";
import first from "../../../examples/first.maze";
import rows from "../../../examples/rows.maze";
import terrain from "../../../examples/terrain.maze";
import start from "../start.maze";

export interface Example {
  stem: string;
  title: string;
  detail: string;
  text: string;
}

export const START: Example = {
  stem: "start",
  title: "Start",
  detail: "Five paths, to try a first change",
  text: start,
};

export const EXAMPLES: Example[] = [
  START,
  { stem: "first", title: "Paths", detail: "Forks, colours and a trail", text: first },
  { stem: "rows", title: "Rows", detail: "A maze written cell by cell", text: rows },
  { stem: "terrain", title: "Terrain", detail: "Grass and water that cost more", text: terrain },
  { stem: "castle", title: "Castle", detail: "A level with five characters", text: castle },
];
