import type { JSX } from "preact";
import type { Fields } from "../router";
import { useStore } from "../store";
import { numberOptions, Select, Switch } from "../ui/controls";
import { common } from "../words/common";
import { setOption } from "./edits";
import { edit, session } from "./session";
import { words } from "./words";

/** From the session and not from an answer, which lags: a control would flip back until it came. */
const useOptions = (): Fields => useStore(session).layout.options;

interface OptionSwitchProps {
  name: string;
  /** The value that differs from the default. */
  on: string;
  label: string;
  hint?: string;
}

function OptionSwitch({ name, on, ...text }: OptionSwitchProps): JSX.Element {
  const options = useOptions();
  const change = (checked: boolean): void => edit(setOption(name, checked ? on : ""));
  return <Switch {...text} checked={options[name] === on} onChange={change} />;
}

export function StandardOnly(): JSX.Element {
  return <OptionSwitch name="form" on="standard" label={words.standardOnly} />;
}

export function SetsChoice({ sets }: { sets?: number }): JSX.Element {
  const options = useOptions();
  const automatic = options.sets || sets === undefined ? words.setsAuto : words.setsAutoNow(sets);
  return (
    <Select
      label={words.setsAssumed}
      value={options.sets ?? ""}
      options={[["", automatic], ...numberOptions(0, 4)]}
      onChange={(value) => edit(setOption("sets", value))}
    />
  );
}

export function Rules(): JSX.Element {
  const options = useOptions();
  return (
    <>
      <OptionSwitch
        name="players"
        on="3"
        label={words.threePlayers}
        hint={words.threePlayersHint}
      />
      <StandardOnly />
      <OptionSwitch name="strict" on="1" label={words.strict} hint={words.strictHint} />
      <OptionSwitch name="kuitan" on="0" label={words.closedTanyao} />
      {(["seat", "round"] as const).map((name) => (
        <Select
          key={name}
          label={words[name]}
          value={options[name] || "E"}
          options={common.winds.map((wind, index) => ["ESWN".charAt(index), wind])}
          onChange={(wind) => edit(setOption(name, wind === "E" ? "" : wind))}
        />
      ))}
      <SetsChoice />
      {options.suits && (
        <OptionSwitch name="suits" on={options.suits} label={words.onlySuits(options.suits)} />
      )}
    </>
  );
}
