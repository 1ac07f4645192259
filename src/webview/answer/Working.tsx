import type { VNode } from "preact";
import type { Progress } from "../../extension/session";
import { send } from "../host";
import { cancelViews, resumeViews, useViewWork } from "../work";

/** Whatever is being computed, be it the fit or a view. The style sheet shows it only once it has taken a while. */
export function Working({ progress, cancelled }: { progress?: Progress; cancelled?: boolean }): VNode | null {
  const views = useViewWork();
  const isRunning = progress !== undefined || views.running;
  if (!isRunning && !cancelled && !views.cancelled) return null;

  function press(): void {
    if (isRunning) cancelViews();
    else resumeViews();
    if (progress || cancelled) send({ type: isRunning ? "cancel" : "resume" });
  }

  return (
    <div class="working">
      {isRunning && <progress aria-label="Working" value={progress?.fraction} />}
      <div class="row">
        <span role="status">{isRunning ? "Working…" : "Stopped"}</span>
        <button class="secondary" onClick={press}>
          {isRunning ? "Cancel" : "Resume"}
        </button>
      </div>
    </div>
  );
}
