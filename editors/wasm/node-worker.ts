// The script of a worker in Node.

import { parentPort } from "node:worker_threads";
import { type Port, serve } from "./serve";

serve(parentPort as unknown as Port);
