/** The Python worker. The page sends no call before "ready". */
import { allCached, FileError, holdSaves } from "../shared/files";
import { watchActivity } from "../shared/line";
import type { Fault, FromWorker, ToWorker } from "../shared/protocol";
import { Jobs } from "./jobs";
import { startWithNumpy } from "./numpy";
import { compile, Lack, type Python, startPython } from "./python";
import { startWhole } from "./snapshot";
import { Sources } from "./sources";

const FIRST_ANSWER_MS = 200;
const REPORT_MS = 150;

const post = (message: FromWorker): void => self.postMessage(message);
const jobs = new Jobs(post);

/** Each report redraws the page, which on a fast line would hold up the download itself. */
function reportLoading(sources: Sources): () => void {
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
  sources.onShare = (share) => {
    latest = share;
    if (share === 1) report();
    else reportSoon();
  };
  reportSoon();
  return () => {
    sources.onShare = () => {};
    endWatch();
    clearTimeout(pending);
  };
}

function faultOf(error: unknown): Fault {
  console.error(error);
  if (error instanceof FileError) return { cause: error.fault, detail: error.path };
  return {
    cause: error instanceof WebAssembly.CompileError ? "no_wasm" : "crashed",
    detail: String(error).trim().split("\n").at(-1) ?? "",
  };
}

/** Tells the page how a start goes, and hands the jobs to the Python that it gives. */
async function load(sources: Sources, start: () => Promise<Python>): Promise<void> {
  const stopReports = reportLoading(sources);
  const python = await start().finally(stopReports);
  post({ type: "ready" });
  jobs.runOn(python);
}

/** Whatever the small runtime turns out to lack, the whole one takes its place and its calls. */
async function startSmall(sources: Sources): Promise<Python> {
  const whole = () => startPython(sources, compile(sources.whole()));
  let stage: "starting" | "running" | "lacking" = "starting";
  const onLack = (): void => {
    if (stage === "running") {
      jobs.suspend();
      load(sources, whole).catch((error) => post({ type: "fault", fault: faultOf(error) }));
    }
    stage = "lacking";
  };
  try {
    const python = await startPython(sources, compile(sources.small()), { onLack });
    if (stage !== "starting") return whole();
    stage = "running";
    return python;
  } catch (error) {
    if (stage === "starting") throw error;
    return whole();
  }
}

async function boot(order: ToWorker & { type: "boot" }): Promise<void> {
  const { root, files, withNumpy, afterCrash } = order;
  const sources = new Sources(root, files);
  const useWhole = afterCrash || (await allCached(root, [files.wasm.whole]));
  // Writing the runtime to the cache would compete with starting it.
  const save = holdSaves();
  let keepSnapshot: (() => Promise<void>) | undefined;
  try {
    await load(sources, async () => {
      if (withNumpy) return startWithNumpy(sources).finally(save);
      if (!useWhole) return startSmall(sources);
      const { keep, ...python } = await startWhole(sources, afterCrash);
      keepSnapshot = keep;
      return python;
    });
  } catch (error) {
    await save();
    return post({ type: "fault", fault: faultOf(error) });
  }
  await new Promise((wake) => setTimeout(wake, FIRST_ANSWER_MS));
  await save();
  // Nothing needs the rest yet, so a failure is for the service worker to retry and report.
  await sources.whole().catch(() => {});
  await Promise.all([save(), keepSnapshot?.()]);
  post({ type: "saved" });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if (data.type === "boot") void boot(data);
  else if (data.type === "call") jobs.start(data.id, data.operation, data.request);
  else jobs.drop(data.id);
};

// A Python that was given up may yet be called, by the finalisers of its objects.
self.addEventListener("error", (event) => event.error instanceof Lack && event.preventDefault());
self.addEventListener(
  "unhandledrejection",
  (event) => event.reason instanceof Lack && event.preventDefault(),
);
