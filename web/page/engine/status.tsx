import type { JSX } from "preact";
import { OPTIONAL_BYTES } from "../pwa/optional";
import { useStore } from "../store";
import { Meter, Notice } from "../ui/notices";
import { common } from "../words/common";
import { localized, megabytes } from "../words/localized";
import { type Engine, engine } from "./client";

const words = localized(
  {
    loading: "Loading the engine…",
    starting: "Starting the engine…",
    loadingNumpy: (size: string) => `Loading numpy for the odds (${size})…`,
    lacksNumpy: (size: string) =>
      `Odds need numpy (${size}), which is not on this device yet. Connect once to fetch it.`,
    network: "A download did not finish. Check your connection.",
    missing: "A file is missing from the server.",
    damaged: "A file arrived damaged, so it was not used.",
    no_wasm:
      "This browser cannot run WebAssembly, which Hairi needs. Update it, or turn off its lockdown mode.",
    crashed: "The engine stopped. Nothing that you entered is lost.",
  },
  {
    loading: "エンジンを読み込み中…",
    starting: "エンジンを起動中…",
    loadingNumpy: (size) => `和了率の計算に使う numpy を読み込み中（${size}）…`,
    lacksNumpy: (size) =>
      `和了率の計算には numpy（${size}）が必要です。一度オンラインで取得してください。`,
    network: "ダウンロードが完了しませんでした。通信を確認してください。",
    missing: "サーバーにファイルがありません。",
    damaged: "ファイルが壊れていたため使用しませんでした。",
    no_wasm:
      "このブラウザでは WebAssembly を実行できません。更新するか、ロックダウンモードを解除してください。",
    crashed: "エンジンが停止しました。入力内容は残っています。",
  },
);

/** A progress bar while Python loads, the cause and a retry if it cannot, and otherwise nothing. */
export function EngineStatus({ of = engine }: { of?: Engine }): JSX.Element | null {
  const status = useStore(of.status);
  const size = megabytes(OPTIONAL_BYTES);
  if (status.state === "ready") return null;
  if (status.state === "failed") {
    const { cause, detail } = status.fault;
    return (
      <Notice problem testId="engine-fault" action={[common.retry, () => of.start()]}>
        {of.withNumpy && cause === "network" ? words.lacksNumpy(size) : words[cause]}{" "}
        <small>{detail.slice(0, 200)}</small>
      </Notice>
    );
  }
  const share = status.state === "loading" ? status.share : 0;
  const loading = of.withNumpy ? words.loadingNumpy(size) : words.loading;
  return <Meter label={share < 1 ? loading : words.starting} share={share * 0.95} />;
}
