/** Which of the panel's lists each yaku goes in, and where. */
import type { Route } from "../../shared/operations";

const NEAR = 2;
const FEWEST_SHOWN = 4;

export type Standing = Pick<Route, "beyond" | "reason">;

export interface Lists {
  near: string[];
  far: string[];
  ruledOut: string[];
}

/**
 * `routes` come nearest first. The `opened` one keeps the place that it had in the lists `before`,
 * and the `pinned` one is listed however far off it is.
 */
export function arrange(
  routes: Readonly<Record<string, Standing>>,
  pinned: string | null,
  opened: string | null,
  before?: Lists,
): Lists {
  const ids = Object.keys(routes);
  const possible = ids.filter((id) => !routes[id]?.reason);
  const isNear = (id: string, rank: number): boolean =>
    rank < FEWEST_SHOWN || (routes[id]?.beyond ?? 0) <= NEAR || id === pinned;
  const near = possible.filter(isNear);
  const far = possible.filter((id) => !near.includes(id));
  const ruledOut = ids.filter((id) => !possible.includes(id));

  const place = before && opened ? [...before.near, ...before.far].indexOf(opened) : -1;
  if (!before || !opened || place < 0) return { near, far, ruledOut };
  const order = [...near, ...far].filter((id) => id !== opened);
  order.splice(place, 0, opened);
  const wasNear = place < before.near.length;
  const size = near.length + (near.includes(opened) ? 0 : 1);
  const cut = wasNear ? Math.max(size, place + 1) : before.near.length;
  return {
    near: order.slice(0, cut),
    far: order.slice(cut),
    ruledOut: ruledOut.filter((id) => id !== opened),
  };
}
