import { CircleAlert, Layers } from "lucide";
import { useRef, useState } from "preact/hooks";
import { Icon, Prompt, play } from "../ui";

const reveal = (line: HTMLElement | null) => line?.scrollIntoView({ block: "nearest" });

/** Slow work, one piece at a time, and a line that shows its progress or why it failed. */
export function useJob(doing: string) {
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  const running = useRef(false);
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      play("wrong");
      setState({ problem: (error as Error).message });
    }
    running.current = false;
  }
  const status = state.busy ? (
    <div class="deck-busy">
      <Prompt tone="lilac" icon={Layers}>
        {doing}
      </Prompt>
    </div>
  ) : (
    state.problem && (
      <p class="deck-problem row shake" role="alert" ref={reveal}>
        <Icon icon={CircleAlert} />
        <span class="grow">{state.problem}</span>
      </p>
    )
  );
  return { run, status };
}

export type Run = ReturnType<typeof useJob>["run"];
