/** Runs calls a slice at a time. A new call starts at once, between the slices of long ones. */
import type { PyGenerator, PythonError } from "pyodide/ffi";
import type { FromWorker } from "../shared/protocol";
import type { Python } from "./python";

const SLICE_MS = 1;
const REPORT_MS = 100;

export class Jobs {
  private readonly running = new Map<number, { steps: PyGenerator; reported: number }>();
  // Unlike setTimeout, a message to ourselves is never delayed.
  private readonly wake = new MessageChannel();
  private scheduled = false;

  constructor(
    private readonly python: Python,
    private readonly post: (message: FromWorker) => void,
  ) {
    this.wake.port1.onmessage = () => {
      this.scheduled = false;
      const [oldest] = this.running.keys();
      if (oldest !== undefined) this.advance(oldest);
    };
  }

  start(id: number, operation: string, request: string): void {
    this.running.set(id, {
      steps: this.python.run(operation, request),
      reported: performance.now(),
    });
    this.advance(id);
  }

  drop(id: number): void {
    this.running.get(id)?.steps.destroy();
    this.running.delete(id);
  }

  private advance(id: number): void {
    const job = this.running.get(id);
    if (!job) return;
    const until = performance.now() + SLICE_MS;
    let step = this.step(job.steps);
    while (typeof step === "number" && performance.now() < until) step = this.step(job.steps);
    if (typeof step === "string") {
      this.post({ type: "reply", id, json: step });
      this.drop(id);
    } else if (performance.now() > job.reported + REPORT_MS) {
      job.reported = performance.now();
      this.post({ type: "progress", id, share: step });
    }
    if (this.running.size && !this.scheduled) {
      this.scheduled = true;
      this.wake.port2.postMessage(null);
    }
  }

  private step(steps: PyGenerator): number | string {
    try {
      return steps.next().value;
    } catch (error) {
      // Anything but a Python exception means that the interpreter itself is gone.
      if (!(error instanceof Error) || error.name !== "PythonError") throw error;
      // Its message is English, so that goes to the console and the page gets only its class.
      const name = (error as PythonError).type;
      console.error(error);
      return JSON.stringify({ error: { code: "internal", params: { name } } });
    }
  }
}
