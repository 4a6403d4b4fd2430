/** From files and pasted text to stored games. It goes on if the player leaves the page. */
import { go, route } from "../base/router";
import { Store } from "../base/store";
import { engine } from "../engine/client";
import { addGame } from "../storage/games";
import { gameWords } from "../words/games";
import { explainLog } from "./naming";

/** Python has the same limit, for the unpacked log. */
export const MOST_MEGABYTES = 8;

interface Opening {
  readonly waiting: number;
  readonly added: number;
  readonly old: number;
  readonly problems: readonly { readonly name: string; readonly say: () => string }[];
}

const NOTHING: Opening = { waiting: 0, added: 0, old: 0, problems: [] };
export const opening = new Store(NOTHING);
route.watch(() => opening.value.waiting || opening.set(NOTHING));

function base64Of(source: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(source);
  });
}

async function openOne(source: Blob): Promise<string[]> {
  const name = source instanceof File ? source.name : "";
  const complain = (say: () => string): [] => {
    opening.update({ problems: [...opening.value.problems, { name, say }] });
    return [];
  };
  if (source.size > MOST_MEGABYTES * 2 ** 20) {
    return complain(() => gameWords().errors.log_too_large({ megabytes: MOST_MEGABYTES }));
  }
  const base64 = await base64Of(source);
  if (base64 === undefined) return complain(() => gameWords().unreadable);
  const { result, error } = await engine.ask("read_log", { base64 });
  if (error) return complain(() => explainLog(error));
  const ids = [];
  for (const game of result) {
    if (game.hands.length) {
      const { id, isNew } = await addGame(game);
      const counter = isNew ? "added" : "old";
      opening.update({ [counter]: opening.value[counter] + 1 });
      ids.push(id);
    } else if (game.fault) {
      const { code, hand, turn } = game.fault;
      complain(() => explainLog({ code, params: { hand, turn } }));
    }
  }
  return ids;
}

/** A lone game opens at once. Resolves to whether any game was found. */
export async function openLogs(sources: readonly Blob[]): Promise<boolean> {
  const [from, before] = [route.value, opening.value.waiting ? opening.value : NOTHING];
  opening.set({ ...before, waiting: before.waiting + sources.length });
  const ids = [];
  for (const source of sources) {
    ids.push(...(await openOne(source)));
    opening.update({ waiting: opening.value.waiting - 1 });
  }
  const { waiting, added, old, problems } = opening.value;
  const isAlone = !waiting && added + old === 1 && !problems.length;
  if (ids[0] && isAlone && route.value === from) go({ page: "games", game: ids[0] });
  return ids.length > 0;
}
