// The script of a worker in a browser.

import { type Port, serve } from "./serve";

serve(self as Port);
