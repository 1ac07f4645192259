import type { VNode } from "preact";
import { send } from "../host";

export function Empty(): VNode {
  return (
    <main class="empty">
      <h1>Select some numbers</h1>
      <p>
        Select an array, a column or a list in any editor. This panel then shows which distribution fits, its
        maximum-likelihood estimates, and how sure they are.
      </p>
      <p>You can also hover over an array in your code.</p>
      <button onClick={() => send({ type: "example" })}>Show an example</button>
    </main>
  );
}
