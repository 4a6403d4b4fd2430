import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface FileButtonProps {
  label: string;
  onFile: (file: File) => Promise<unknown>;
}

/** Asks for one JSON file. The same one can be chosen again. */
export function FileButton({ label, onFile }: FileButtonProps): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onFile(file);
    input.value = "";
  }
  return (
    <>
      <button type="button" class="button" onClick={() => chooser.current?.click()}>
        {label}
      </button>
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
