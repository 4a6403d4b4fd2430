import type { Advice } from "../../shared/operations";
import type { Column } from "../discards/discard-table";
import { words } from "../words";
import { chance, points } from "../words/format";

export function adviceColumns(advice: Advice | undefined): Column[] {
  return (["points", "win"] as const).map((id) => ({
    id,
    title: words.advice.titles[id],
    about: words.advice.about[id],
    value: (tile) => advice && (advice.discards.find((row) => row.tile === tile)?.[id] ?? null),
    format: id === "win" ? chance : points,
    acrossShanten: true,
    leading: true,
  }));
}
