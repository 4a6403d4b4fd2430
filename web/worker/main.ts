/** The Python worker. The page sends no call before "ready". */
import { FileError, holdSaves } from "../shared/files";
import type { FromWorker, ToWorker } from "../shared/protocol";
import { Jobs } from "./jobs";
import { startWithNumpy } from "./numpy";
import { startPython } from "./python";

const FIRST_ANSWER_MS = 200;
const REPORT_MS = 150;

const post = (message: FromWorker): void => self.postMessage(message);
let jobs: Jobs | undefined;

/** Each report redraws the page, which on a fast line would hold up the download itself. */
function loadingReporter(): (share: number) => void {
  let latest = 0;
  let pending: number | undefined;
  const report = (): void => {
    clearTimeout(pending);
    pending = undefined;
    post({ type: "loading", share: latest });
  };
  return (share) => {
    latest = share;
    if (share === 1) report();
    else pending ??= setTimeout(report, REPORT_MS);
  };
}

async function boot({ root, files, withNumpy }: ToWorker & { type: "boot" }): Promise<void> {
  const onShare = loadingReporter();
  // Writing the runtime to the cache would compete with starting it.
  const save = holdSaves();
  try {
    jobs = new Jobs(await (withNumpy ? startWithNumpy : startPython)(root, files, onShare), post);
    if (withNumpy) await save();
    post({ type: "ready" });
    setTimeout(() => save().then(() => post({ type: "saved" })), FIRST_ANSWER_MS);
  } catch (error) {
    await save();
    console.error(error);
    post({
      type: "fault",
      fault:
        error instanceof FileError
          ? { cause: error.fault, detail: error.path }
          : {
              cause: error instanceof WebAssembly.CompileError ? "no_wasm" : "crashed",
              detail: String(error).trim().split("\n").at(-1) ?? "",
            },
    });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if (data.type === "boot") void boot(data);
  else if (data.type === "call") jobs?.start(data.id, data.operation, data.request);
  else jobs?.drop(data.id);
};
