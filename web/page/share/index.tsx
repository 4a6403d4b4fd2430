import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Analysed } from "../../shared/operations";
import { fieldsOf } from "../analyser/address";
import { useJob } from "../engine/use-job";
import { addressOf } from "../router";
import { download } from "../ui/download";
import { localized } from "../words/localized";
import { picture } from "./picture";

const words = localized(
  {
    link: "Link",
    mpsz: "Text",
    unicode: "Unicode tiles",
    tenhou: "Tenhou link",
    tenhouLimit: "Tenhou reads only the concealed tiles.",
    copy: "Copy",
    copied: "Copied",
    byHand: "Selected",
    savePicture: "Save picture",
    copyPicture: "Copy picture",
    notCopied: "The browser did not allow that. Save the picture instead.",
  },
  {
    link: "リンク",
    mpsz: "テキスト",
    unicode: "Unicode の牌",
    tenhou: "天鳳の牌理",
    tenhouLimit: "天鳳には副露以外の手牌だけが渡ります。",
    copy: "コピー",
    copied: "コピー済み",
    byHand: "選択しました",
    savePicture: "画像を保存",
    copyPicture: "画像をコピー",
    notCopied: "コピーできませんでした。画像を保存してください。",
  },
);

function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<"copy" | "copied" | "byHand">("copy");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      // Plain http has no clipboard API.
      field.current?.select();
      setState(document.execCommand("copy") ? "copied" : "byHand");
    }
  }
  return (
    <div class="copyable">
      <label>
        <small>{label}</small>
        <input ref={field} type="text" readOnly value={text} />
      </label>
      <button type="button" class="button" aria-label={`${words[state]}: ${label}`} onClick={copy}>
        {words[state]}
      </button>
    </div>
  );
}

export function Share({ answer }: { answer: Analysed }): JSX.Element {
  const spellings = useJob("spellings", { hand: answer.analysis.hand }).result;
  const [outcome, setOutcome] = useState<"copied" | "notCopied">();
  const save = async (): Promise<void> =>
    download(
      await picture(answer),
      `${answer.analysis.hand.replace(/\W+/g, "-").slice(0, 60)}.png`,
    );
  // Safari takes a promise here, but refuses a write that comes after one.
  const copy = (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "image/png": picture(answer) })]).then(
      () => setOutcome("copied"),
      () => setOutcome("notCopied"),
    );
  return (
    <>
      <Copyable label={words.link} text={addressOf(fieldsOf(answer.layout))} />
      {spellings &&
        (["mpsz", "unicode", "tenhou"] as const).map((name) => (
          <Copyable key={name} label={words[name]} text={spellings[name]} />
        ))}
      {answer.layout.melds.length + answer.layout.seen.length > 0 && (
        <p class="fine-print">{words.tenhouLimit}</p>
      )}
      <div class="buttons">
        <button type="button" class="button" onClick={save}>
          {words.savePicture}
        </button>
        {"ClipboardItem" in window && (
          <button type="button" class="button" onClick={copy}>
            {words.copyPicture}
          </button>
        )}
      </div>
      <p class="fine-print" role="status">
        {outcome && words[outcome]}
      </p>
    </>
  );
}
