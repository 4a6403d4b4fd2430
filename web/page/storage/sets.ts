/** The problem sets on this device. */
import type { Card } from "../../shared/operations";
import { engine } from "../engine/client";
import { Refused } from "./backup";
import { read, type Writing, write } from "./database";
import { type ProblemSet, randomId } from "./records";

/** Each is graded by the advice, with the coach's answer beside it. */
export const cardsOf = ({ problems }: ProblemSet): Card[] =>
  problems.map(({ fields, answer, comment }) => ({
    asking: "discard",
    fields: { ...fields, grade: "advice", answer, comment },
  }));

export const allSets = async (): Promise<ProblemSet[]> =>
  ((await read((database) => database.getAll("sets"))) ?? []).sort((a, b) => b.changed - a.changed);

export const storedSet = (id: string): Promise<ProblemSet | undefined> =>
  read((database) => database.get("sets", id));

export const deleteSet = (id: string): Promise<unknown> =>
  write((transaction) => transaction.objectStore("sets").delete(id));

/** Throws `Refused` for the first problem that is no hand, or whose answer is not in it. */
export async function checkProblems(set: ProblemSet, path = ""): Promise<void> {
  const { result: unsound } = await engine.ask("check_cards", { cards: cardsOf(set) });
  if (unsound !== null) throw new Refused("damaged", `${path}problems[${unsound ?? ""}]`);
}

/** Reads and writes in one step, so that two tabs that add to a set both get their problem in. */
export async function changeSet(
  id: string,
  change: (before: ProblemSet | undefined) => Omit<ProblemSet, "id" | "changed">,
): Promise<void> {
  const saved = await write(async (transaction) => {
    const sets = transaction.objectStore("sets");
    return sets.put({ ...change(await sets.get(id)), id, changed: Date.now() });
  });
  if (!saved) throw new Refused("notSaved");
}

/** One that differs from the stored set of its id is kept beside it, so that no edit is lost. */
export async function addSet(transaction: Writing, set: ProblemSet): Promise<true> {
  const content = ({ name, problems }: ProblemSet): string => JSON.stringify([name, problems]);
  const known = await transaction.objectStore("sets").getAll();
  if (known.some((other) => content(other) === content(set))) return true;
  const id = known.some((other) => other.id === set.id) ? randomId() : set.id;
  await transaction.objectStore("sets").add({ ...set, id });
  return true;
}

/** Throws `Refused`. */
export async function adopt(set: ProblemSet): Promise<void> {
  await checkProblems(set);
  if (!(await write((transaction) => addSet(transaction, set)))) throw new Refused("notSaved");
}
