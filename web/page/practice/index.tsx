import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Fields, go } from "../base/router";
import { Drill } from "./drill";
import { Menu } from "./menu";
import { withNewSeed } from "./settings";

export function Practice({ fields }: { fields: Fields }): JSX.Element | null {
  const unseeded = "drill" in fields && !("seed" in fields);
  useLayoutEffect(() => {
    if (unseeded) go(withNewSeed(fields), "replace");
  }, [unseeded, fields]);
  if (unseeded) return null;
  return "drill" in fields ? <Drill fields={fields} /> : <Menu />;
}
