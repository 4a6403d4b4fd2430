/** The Python worker. The page sends no call before "ready". */
import { FileError, holdSaves } from "../shared/files";
import { watchActivity } from "../shared/line";
import type { FromWorker, ToWorker } from "../shared/protocol";
import { Jobs } from "./jobs";
import { startWithNumpy } from "./numpy";
import { startPython } from "./python";

const FIRST_ANSWER_MS = 200;
const REPORT_MS = 150;

const post = (message: FromWorker): void => self.postMessage(message);
let jobs: Jobs | undefined;

/** Each report redraws the page, which on a fast line would hold up the download itself. */
function loadingReporter(): [onShare: (share: number) => void, stop: () => void] {
  let latest = 0;
  let pending: number | undefined;
  const report = (): void => {
    clearTimeout(pending);
    pending = undefined;
    post({ type: "loading", share: latest });
  };
  const reportSoon = (): void => {
    pending ??= setTimeout(report, REPORT_MS);
  };
  // Waiting behind other downloads is not the silence that the page takes for a crash.
  const endWatch = watchActivity(reportSoon);
  const onShare = (share: number): void => {
    latest = share;
    if (share === 1) report();
    else reportSoon();
  };
  const stop = (): void => {
    endWatch();
    clearTimeout(pending);
  };
  return [onShare, stop];
}

async function boot({ root, files, withNumpy }: ToWorker & { type: "boot" }): Promise<void> {
  const [onShare, stopReports] = loadingReporter();
  // Writing the runtime to the cache would compete with starting it.
  const save = holdSaves();
  try {
    jobs = new Jobs(await (withNumpy ? startWithNumpy : startPython)(root, files, onShare), post);
    if (withNumpy) await save();
    stopReports();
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
