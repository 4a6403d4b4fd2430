import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../base/router";
import type { ProblemSet } from "../storage/records";
import { fragmentOf, setAsJson } from "../storage/set-file";
import { changeSet, deleteSet } from "../storage/sets";
import { Copyable } from "../ui/copyable";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { Link } from "../ui/link";
import { words } from "../words";
import type { Teaching } from "../words/en/teaching";

interface SetCardProps {
  set: ProblemSet;
  text: Teaching["sets"];
  onChange: () => void;
}

export function SetCard({ set, text, onChange }: SetCardProps): JSX.Element {
  const [doomed, doom] = useState<number | "set">();
  const fragment = fragmentOf(set);
  const save = (): void =>
    download(
      new Blob([setAsJson(set)], { type: "application/json" }),
      `${set.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.hairi.json`,
    );
  async function remove(): Promise<void> {
    const problems = doomed === "set" ? [] : set.problems.filter((_, index) => index !== doomed);
    doom(undefined);
    // A failure shows in the page's notice about saving.
    if (problems.length) await changeSet(set.id, () => ({ ...set, problems })).catch(() => {});
    else await deleteSet(set.id);
    onChange();
  }
  return (
    <section class="card" data-testid="problem-set">
      <h3 class="own-words">{set.name}</h3>
      <Link class="button primary" to={{ drill: "set", set: set.id }}>
        {text.play(set.problems.length)}
      </Link>
      <details>
        <summary>{text.manage}</summary>
        <div class="stack">
          {fragment ? (
            <Copyable
              label={words.share.link}
              text={addressOf({ page: "practice", view: "sets" }) + fragment}
            />
          ) : (
            <p class="fine-print">{text.tooLongForLink}</p>
          )}
          <ol class="set-problems">
            {set.problems.map(({ fields, comment }, index) => (
              <li key={index}>
                <Link to={fields}>{fields.q}</Link>{" "}
                <button type="button" class="inline-button" onClick={() => doom(index)}>
                  {text.remove}
                </button>
                <p class="fine-print own-words">{comment}</p>
              </li>
            ))}
          </ol>
          <div class="buttons">
            <button type="button" class="button" onClick={save}>
              {text.saveFile}
            </button>
            <button type="button" class="button danger" onClick={() => doom("set")}>
              {text.deleteSet}
            </button>
          </div>
        </div>
      </details>
      {doomed !== undefined && (
        <Dialog
          title={doomed === "set" ? text.deleteSet : text.remove}
          onClose={() => doom(undefined)}
        >
          <p class="own-words">{doomed === "set" ? set.name : set.problems[doomed]?.fields.q}</p>
          <button type="button" class="button danger" onClick={remove}>
            {text.confirm}
          </button>
        </Dialog>
      )}
    </section>
  );
}
