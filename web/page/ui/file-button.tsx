import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface FileButtonProps {
  label: string;
  primary?: boolean;
  /** Without it, the player chooses one JSON file. */
  anyFiles?: boolean;
  onFiles: (...files: [File, ...File[]]) => unknown;
}

/** The same file can be chosen again. */
export function FileButton({ label, primary, anyFiles, onFiles }: FileButtonProps): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const [first, ...others] = input.files ?? [];
    input.value = "";
    if (first) onFiles(first, ...others);
  }
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        onClick={() => chooser.current?.click()}
      >
        {label}
      </button>
      <input
        ref={chooser}
        type="file"
        accept={anyFiles ? undefined : ".json,application/json"}
        multiple={anyFiles}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
