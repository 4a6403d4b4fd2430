import type { ComponentChildren, JSX } from "preact";

interface NoticeProps {
  problem?: boolean;
  action?: readonly [label: string, run: () => void];
  testId?: string;
  children: ComponentChildren;
}

export function Notice({ problem, action, testId, children }: NoticeProps): JSX.Element {
  return (
    <div
      class={problem ? "notice problem" : "notice"}
      role={problem ? "alert" : "status"}
      data-testid={testId}
    >
      <div>{children}</div>
      {action && (
        <button type="button" class="button" onClick={action[1]}>
          {action[0]}
        </button>
      )}
    </div>
  );
}

export function Meter({ label, share }: { label: string; share: number }): JSX.Element {
  return (
    <label class="meter">
      {label}
      <progress value={share} />
    </label>
  );
}
