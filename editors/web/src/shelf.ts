// The user's mazes, in the browser's storage. Each has an entry of its own, so opening one maze
// never overwrites another.

export interface Maze {
  name: string;
  text: string;
}

export interface KeptMaze extends Maze {
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

const PREFIX = "mdl.maze.";
/** In the tab's own storage: the name of the maze that it shows. */
const SHOWN = "mdl.shown";

/** Those that the browser had no room for. They last as long as the page. */
const notStored = new Map<string, KeptMaze>();

/** The last changed first. */
export function keptMazes(): KeptMaze[] {
  const mazes = new Map<string, KeptMaze>();
  for (const [key, json] of ifAllowed(() => Object.entries(localStorage)) ?? []) {
    if (!key.startsWith(PREFIX)) continue;
    const maze = ifAllowed<KeptMaze>(() => JSON.parse(json));
    if (typeof maze?.text === "string") mazes.set(maze.name, maze);
  }
  for (const [name, maze] of notStored) mazes.set(name, maze);
  return [...mazes.values()].sort((first, second) => second.time - first.time);
}

/** Returns whether it will survive a reload. */
export function keep({ name, text }: Maze): boolean {
  const maze = { name, text, time: Date.now() };
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(maze));
    notStored.delete(name);
    return true;
  } catch {
    notStored.set(name, maze);
    return false;
  }
}

export function forget(name: string): void {
  notStored.delete(name);
  ifAllowed(() => localStorage.removeItem(PREFIX + name));
}

export function isAllStored(): boolean {
  return notStored.size === 0;
}

/** `a.maze`, or else `a-2.maze`, and so on. */
export function unusedName(stem: string): string {
  const taken = new Set(keptMazes().map((maze) => maze.name));
  let name = `${stem}.maze`;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}.maze`;
  return name;
}

export function noteShown(name: string): void {
  ifAllowed(() => sessionStorage.setItem(SHOWN, name));
}

/** The maze that this tab showed before a reload, or else the last changed. */
export function mazeToResume(): Maze | undefined {
  const shown = ifAllowed(() => sessionStorage.getItem(SHOWN));
  const mazes = keptMazes();
  return mazes.find((maze) => maze.name === shown) ?? mazes[0];
}

/** The listener gets no text if the maze was deleted. */
export function onChangeInOtherTab(listener: (name: string, text?: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    listener(key.slice(PREFIX.length), newValue ? JSON.parse(newValue).text : undefined);
  });
}

/** A browser may forbid storage altogether. `keep` is where the user learns of that. */
function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
