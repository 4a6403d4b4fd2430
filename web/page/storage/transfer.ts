/** Export, import and erasure of the player's history. */
import { engine } from "../engine/client";
import { type Backup, EXPORT_VERSION, FORMAT, Refused, readBackup } from "./backup";
import { read, STORES, transfers, type Writing, write } from "./database";
import { forgetUnsavedGames, retally } from "./games";
import { addAnswers } from "./history";
import { forgetNames } from "./own-names";
import { dayOf } from "./records";
import { addSet, checkProblems } from "./sets";

const EXPORTED = ["answers", "cards", "games", "logs", "verdicts", "sets"] as const;

export type Imported = [answers: number, cards: number, games: number];

export function exportAll(): Promise<File | undefined> {
  return read(async (database) => {
    const transaction = database.transaction(EXPORTED);
    const stores = await Promise.all(
      EXPORTED.map(async (name) => [name, await transaction.objectStore(name).getAll()]),
    );
    const json = JSON.stringify({
      format: FORMAT,
      version: EXPORT_VERSION,
      ...Object.fromEntries(stores),
    });
    return new File([json], `hairi-${dayOf(new Date())}.json`, { type: "application/json" });
  });
}

/** A game that is here keeps its seat and its verdicts, and gains those that it lacks. */
async function addGames(transaction: Writing, backup: Backup): Promise<number> {
  const [logs, verdicts] = [transaction.objectStore("logs"), transaction.objectStore("verdicts")];
  const here = new Map(
    (await transaction.objectStore("games").getAll()).map((one) => [one.id, one]),
  );
  const judged = new Set((await verdicts.getAllKeys()).map(String));
  const newLogs = backup.logs.filter(({ id }) => !here.has(id));
  const newVerdicts = backup.verdicts.filter(
    (one) => !judged.has(`${[one.game, one.seat, one.hand]}`),
  );
  await Promise.all([
    ...newLogs.map((one) => logs.put(one)),
    ...newVerdicts.map((one) => verdicts.put(one)),
  ]);
  await Promise.all(
    backup.games.map((game) => {
      const own = here.get(game.id) ?? game;
      return retally(transaction, { ...own, seat: own.seat ?? game.seat });
    }),
  );
  return newLogs.length;
}

/** Adds the answers, games and sets that are new, and keeps the later of two states of a card. Throws `Refused`. */
export async function importAll(file: Blob): Promise<Imported> {
  const backup = await readBackup(file);
  const cards = backup.cards.map(({ asking, fields }) => ({ asking, fields }));
  const { result: unsound } = await engine.ask("check_cards", { cards });
  if (unsound !== null) throw new Refused("damaged", `cards[${unsound ?? ""}].fields`);
  for (const [index, set] of backup.sets.entries()) await checkProblems(set, `sets[${index}].`);
  const added = await write(async (transaction): Promise<Imported> => {
    const known = new Set(await transaction.objectStore("answers").getAllKeys());
    const answers = backup.answers.filter(({ id }) => !known.has(id) && known.add(id));
    await addAnswers(transaction, answers);
    const store = transaction.objectStore("cards");
    const changed = new Map((await store.getAll()).map((card) => [card.id, card.changed]));
    const later = backup.cards.filter(
      (card) => card.changed > (changed.get(card.id) ?? -1) && changed.set(card.id, card.changed),
    );
    await Promise.all(later.map((card) => store.put(card)));
    for (const set of backup.sets) await addSet(transaction, set);
    return [answers.length, later.length, await addGames(transaction, backup)];
  });
  if (!added) throw new Refused("notSaved");
  transfers.set(transfers.value + 1);
  return added;
}

export async function eraseAll(): Promise<void> {
  forgetNames();
  forgetUnsavedGames();
  await write((transaction) =>
    Promise.all(STORES.map((name) => transaction.objectStore(name).clear())),
  );
  transfers.set(transfers.value + 1);
}
