/** Adds the analyser's position to a problem set. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Analysed } from "../../shared/operations";
import type { Fields } from "../base/router";
import { randomId } from "../storage/records";
import { COMMENT_LENGTH, NAME_LENGTH, SET_SIZE } from "../storage/schemas";
import { allSets, changeSet } from "../storage/sets";
import { useLoaded } from "../storage/use-loaded";
import { useTeaching } from "../teaching/texts";
import { Select } from "../ui/controls";
import { Link } from "../ui/link";
import { Notice } from "../ui/notices";
import { words } from "../words";

interface CollectProps {
  answer: Analysed;
  fields: Fields;
}

export function Collect({ answer, fields }: CollectProps): JSX.Element | null {
  const text = useTeaching()?.sets;
  const [outcome, setOutcome] = useState<"saving" | "added" | "notSaved">();
  const sets = useLoaded(allSets)?.filter(({ problems }) => problems.length < SET_SIZE);
  const [draft, setDraft] = useState({
    id: null as string | null,
    name: "",
    tile: "",
    comment: "",
  });
  if (!text || !sets) return null;
  const tiles = [...new Set(answer.layout.tiles)];
  const [id, tile] = [draft.id ?? sets[0]?.id ?? "", draft.tile];
  const update = (change: Partial<typeof draft>): void => setDraft({ ...draft, ...change });

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (outcome === "saving" || !tile) return;
    setOutcome("saving");
    const problem = { fields, answer: tile, comment: draft.comment };
    await changeSet(id || randomId(), (before) => ({
      name: before?.name ?? (draft.name.trim() || text?.untitled || ""),
      problems: [...(before?.problems ?? []), problem],
    })).then(
      () => setOutcome("added"),
      () => setOutcome("notSaved"),
    );
  }

  return (
    <details data-testid="collect">
      <summary>{text.collect}</summary>
      {outcome === "added" ? (
        <Notice>
          {text.added} <Link to={{ page: "practice", view: "sets" }}>{text.title}</Link>
        </Notice>
      ) : (
        <form class="stack" onSubmit={add}>
          <Select
            label={text.set}
            value={id}
            options={[...sets.map((set) => [set.id, set.name] as const), ["", text.newSet]]}
            onChange={(chosen) => update({ id: chosen })}
          />
          {!id && (
            <label class="written">
              {text.name}
              <input
                type="text"
                maxLength={NAME_LENGTH}
                value={draft.name}
                onInput={(event) => update({ name: event.currentTarget.value })}
              />
            </label>
          )}
          <Select
            label={text.yourAnswer}
            value={tile}
            options={[["", "–"], ...tiles.map((one) => [one, words.common.tile(one)] as const)]}
            onChange={(chosen) => update({ tile: chosen })}
          />
          <label class="written">
            {text.comment}
            <textarea
              rows={3}
              maxLength={COMMENT_LENGTH}
              value={draft.comment}
              onInput={(event) => update({ comment: event.currentTarget.value })}
            />
          </label>
          <button type="submit" class="button primary" aria-disabled={!tile}>
            {text.add}
          </button>
          {outcome === "notSaved" && <Notice problem>{words.common.notSaving.unavailable}</Notice>}
        </form>
      )}
    </details>
  );
}
