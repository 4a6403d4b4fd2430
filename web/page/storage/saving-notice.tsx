import type { JSX } from "preact";
import { useStore } from "../store";
import { Notice } from "../ui/notices";
import { localized } from "../words/localized";
import { saving } from "./database";

const words = localized(
  { notSaving: "Not saving: this browser’s storage is full or denied. You can still practise." },
  { notSaving: "ストレージが使えないため保存されません。練習はそのまま続けられます。" },
);

export function SavingNotice(): JSX.Element | null {
  return useStore(saving) ? null : <Notice testId="not-saving">{words.notSaving}</Notice>;
}
