/** Export, import and erasure of the player's history. */
import { engine } from "../engine/client";
import { EXPORT_VERSION, FORMAT, Refused, readBackup } from "./backup";
import { read, STORES, write } from "./database";
import { addAnswers } from "./history";

export function exportAll(): Promise<Blob | undefined> {
  return read(async (database) => {
    const transaction = database.transaction(["answers", "cards"]);
    const [answers, cards] = await Promise.all([
      transaction.objectStore("answers").getAll(),
      transaction.objectStore("cards").getAll(),
    ]);
    const json = JSON.stringify({ format: FORMAT, version: EXPORT_VERSION, answers, cards });
    return new Blob([json], { type: "application/json" });
  });
}

/** Adds the answers that are new, and keeps the later of two states of a card. Throws `Refused`. */
export async function importAll(file: Blob): Promise<[answers: number, cards: number]> {
  const backup = await readBackup(file);
  const cards = backup.cards.map(({ asking, fields }) => ({ asking, fields }));
  const { result: unsound } = await engine.ask("check_cards", { cards });
  if (unsound !== null) throw new Refused("damaged", `cards[${unsound ?? ""}].fields`);
  const added = await write(async (transaction): Promise<[number, number]> => {
    const known = new Set(await transaction.objectStore("answers").getAllKeys());
    const answers = backup.answers.filter(({ id }) => !known.has(id) && known.add(id));
    await addAnswers(transaction, answers);
    const store = transaction.objectStore("cards");
    const changed = new Map((await store.getAll()).map((card) => [card.id, card.changed]));
    const later = backup.cards.filter(
      (card) => card.changed > (changed.get(card.id) ?? -1) && changed.set(card.id, card.changed),
    );
    await Promise.all(later.map((card) => store.put(card)));
    return [answers.length, later.length];
  });
  if (!added) throw new Refused("notSaved");
  return added;
}

export function eraseAll(): Promise<unknown> {
  return write((transaction) =>
    Promise.all(STORES.map((name) => transaction.objectStore(name).clear())),
  );
}
