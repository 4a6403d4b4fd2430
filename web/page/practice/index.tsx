import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { withNewSeed } from "../base/drill-settings";
import { type Fields, go } from "../base/router";
import { Sets } from "../sets";
import { NoTexts } from "../teaching/prose";
import { useTeaching } from "../teaching/texts";
import { Drill } from "./drill";
import { Lessons } from "./lessons";
import { Menu } from "./menu";

export function Practice({ fields }: { fields: Fields }): JSX.Element | null {
  const teaching = useTeaching();
  const unseeded = "drill" in fields && !("seed" in fields);
  useLayoutEffect(() => {
    if (unseeded) go(withNewSeed(fields), "replace");
  }, [unseeded, fields]);
  if (unseeded) return null;
  if ("drill" in fields) return <Drill fields={fields} />;
  if (fields.view !== "lessons" && fields.view !== "sets") return <Menu />;
  if (!teaching) return <NoTexts />;
  if (fields.view === "sets") return <Sets text={teaching.sets} />;
  return <Lessons text={teaching.lessons} lesson={fields.lesson} />;
}
