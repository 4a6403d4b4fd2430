import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { withNewSeed } from "../base/drill-settings";
import { type Fields, go } from "../base/router";
import { Drill } from "./drill";
import { Menu } from "./menu";

export function Practice({ fields }: { fields: Fields }): JSX.Element | null {
  const unseeded = "drill" in fields && !("seed" in fields);
  useLayoutEffect(() => {
    if (unseeded) go(withNewSeed(fields), "replace");
  }, [unseeded, fields]);
  if (unseeded) return null;
  return "drill" in fields ? <Drill fields={fields} /> : <Menu />;
}
