/** Reads an exported file, and refuses it whole if anything in it is wrong. */
import { type Answer, cardId, DRILLS, FORMAT_VERSION, type ReviewCard } from "./records";

export const FORMAT = "hairi-practice";
export const MAX_BYTES = 100_000_000;

export interface Backup {
  readonly answers: readonly Answer[];
  readonly cards: readonly ReviewCard[];
}

export class Refused extends Error {
  constructor(
    readonly reason: "tooBig" | "notJson" | "foreign" | "newer" | "damaged" | "notSaved",
    readonly detail = "",
  ) {
    super(reason);
  }
}

type Check = (value: unknown) => boolean;

const between =
  (low: number, high: number): Check =>
  (value) =>
    typeof value === "number" && value >= low && value <= high;
const whole =
  (low: number, high: number): Check =>
  (value) =>
    Number.isInteger(value) && between(low, high)(value);
const oneOf =
  (...allowed: unknown[]): Check =>
  (value) =>
    allowed.includes(value);
const isText: Check = (value) => typeof value === "string" && value.length <= 4096;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isTime = whole(0, Date.UTC(9999, 0));
const isCount = whole(0, 1e9);

const ANSWER: Record<keyof Answer, Check> = {
  id: isText,
  at: isTime,
  day: (day) => typeof day === "string" && new Date(day).toJSON()?.slice(0, 10) === day,
  drill: oneOf(...DRILLS),
  shanten: whole(-1, 13),
  best: oneOf(true, false),
  ms: isCount,
};

const CARD: Record<keyof ReviewCard, Check> = {
  id: isText,
  asking: oneOf("discard", "shanten", "waits"),
  fields: (fields) => isRecord(fields) && Object.values(fields).every(isText),
  changed: isTime,
  due: isTime,
  lastReview: (time) => time === null || isTime(time),
  stability: between(0, 1e6),
  difficulty: between(0, 10),
  scheduledDays: isCount,
  learningSteps: isCount,
  reps: isCount,
  lapses: isCount,
  state: whole(0, 3),
};

function records<Item>(list: unknown, name: string, checks: Record<keyof Item, Check>): Item[] {
  if (!Array.isArray(list)) throw new Refused("damaged", name);
  const fields = Object.entries<Check>(checks);
  return list.map((item, index) => {
    const checked = fields.map(([field, check]) => {
      if (isRecord(item) && check(item[field])) return [field, item[field]];
      throw new Refused("damaged", `${name}[${index}].${field}`);
    });
    return Object.fromEntries(checked);
  });
}

/** FSRS throws on a memory state that it could not have made. */
function hasSoundMemory({ stability, difficulty, state }: ReviewCard): boolean {
  return stability || difficulty || state ? stability >= 0.001 && difficulty >= 1 : true;
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BYTES) throw new Refused("tooBig");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] as number] ?? "utf-8";
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new Refused("notJson");
  }
  if (!isRecord(json) || json.format !== FORMAT) throw new Refused("foreign");
  if (!whole(1, Infinity)(json.version)) throw new Refused("damaged", "version");
  if (Number(json.version) > FORMAT_VERSION) throw new Refused("newer", `${json.version}`);
  const cards = records<ReviewCard>(json.cards, "cards", CARD);
  const unsound = cards.findIndex((card) => card.id !== cardId(card) || !hasSoundMemory(card));
  if (unsound >= 0) throw new Refused("damaged", `cards[${unsound}]`);
  return { answers: records<Answer>(json.answers, "answers", ANSWER), cards };
}
