import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { common } from "../words/common";
import { localized } from "../words/localized";
import { Notice } from "./notices";

const words = localized(
  { failed: "This part of Hairi could not be loaded. Check your connection." },
  { failed: "この機能を読み込めませんでした。通信を確認してください。" },
);

/** A component whose code stays out of the first download. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [outcome, settle] = useState<"loaded" | "failed">();
    if (Loaded) return <Loaded {...props} />;
    // A browser remembers a failed import for the life of the page, so only a reload retries it.
    if (outcome === "failed") {
      return (
        <Notice problem action={[common.retry, () => location.reload()]}>
          {words.failed}
        </Notice>
      );
    }
    load().then(
      (component) => {
        Loaded = component;
        settle("loaded");
      },
      () => settle("failed"),
    );
    return null;
  };
}
