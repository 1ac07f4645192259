import { serve } from "./serve";
import { service } from "./service";

serve(
  {
    post: (message) => postMessage(message),
    listen: (listener) => addEventListener("message", ({ data }) => listener(data)),
  },
  service,
);
