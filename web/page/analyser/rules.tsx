import type { JSX } from "preact";
import type { Fields } from "../router";
import { numberOptions, Select, Switch } from "../ui/controls";
import { common } from "../words/common";
import { setOption } from "./edits";
import { edit } from "./session";
import { words } from "./words";

interface OptionSwitchProps {
  options: Fields;
  name: string;
  /** The value that differs from the default. */
  on: string;
  label: string;
  hint?: string;
}

function OptionSwitch({ options, name, on, ...text }: OptionSwitchProps): JSX.Element {
  const change = (checked: boolean): void => edit(setOption(name, checked ? on : ""));
  return <Switch {...text} checked={options[name] === on} onChange={change} />;
}

export function StandardOnly({ options }: { options: Fields }): JSX.Element {
  return <OptionSwitch options={options} name="form" on="standard" label={words.standardOnly} />;
}

export function SetsChoice({ options, sets }: { options: Fields; sets?: number }): JSX.Element {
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

export function Rules({ options }: { options: Fields }): JSX.Element {
  return (
    <>
      <OptionSwitch
        options={options}
        name="players"
        on="3"
        label={words.threePlayers}
        hint={words.threePlayersHint}
      />
      <StandardOnly options={options} />
      <OptionSwitch
        options={options}
        name="strict"
        on="1"
        label={words.strict}
        hint={words.strictHint}
      />
      <OptionSwitch options={options} name="kuitan" on="0" label={words.closedTanyao} />
      {(["seat", "round"] as const).map((name) => (
        <Select
          key={name}
          label={words[name]}
          value={options[name] || "E"}
          options={common.winds.map((wind, index) => ["ESWN".charAt(index), wind])}
          onChange={(wind) => edit(setOption(name, wind === "E" ? "" : wind))}
        />
      ))}
      <SetsChoice options={options} />
      {options.suits && (
        <OptionSwitch
          options={options}
          name="suits"
          on={options.suits}
          label={words.onlySuits(options.suits)}
        />
      )}
    </>
  );
}
