import type { JSX } from "preact";
import { useStore } from "../base/store";
import { Notice } from "../ui/notices";
import { words } from "../words";
import { storageFault } from "./database";

export function SavingNotice(): JSX.Element | null {
  const fault = useStore(storageFault);
  return fault && <Notice testId="not-saving">{words.common.notSaving[fault]}</Notice>;
}
