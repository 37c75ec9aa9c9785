import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";

/** A component whose code is fetched when it is first shown. */
export function lazy<PartProps extends object = object>(
  load: () => Promise<{ default: ComponentType<PartProps> }>,
): FunctionComponent<PartProps> {
  const loaded = signal<{ default: ComponentType<PartProps> } | "failed" | null>(null);
  let started = false;
  return (props) => {
    if (!started) {
      started = true;
      load().then(
        (module) => (loaded.value = module),
        () => (loaded.value = "failed"),
      );
    }
    const module = loaded.value;
    if (module !== "failed") return module && <module.default {...props} />;
    return (
      <p class="dead-end stack" role="alert">
        This part of Parlour could not be fetched. Your games are safe.
        <button type="button" class="button" onClick={() => location.reload()}>
          Try again
        </button>
      </p>
    );
  };
}
