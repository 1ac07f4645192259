import { parentPort } from "node:worker_threads";
import { serve } from "./serve";
import { service } from "./service";

const port = parentPort!;
serve({ post: (message) => port.postMessage(message), listen: (listener) => port.on("message", listener) }, service);
