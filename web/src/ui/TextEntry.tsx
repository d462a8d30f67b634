import { type IconNode, SendHorizontal } from "lucide";
import { text } from "../text";
import { Button } from "./Button";
import { useSceneState } from "./scene";
import "./TextEntry.css";

type Props = {
  label: string;
  placeholder?: string;
  initial?: string;
  /** For a caller that holds the text itself, through `onInput`. */
  value?: string;
  sendLabel?: string;
  icon?: IconNode;
  maxLength?: number;
  disabled?: boolean;
  /** Masks what is typed, for a password. */
  secret?: boolean;
  /** Leave the text in the box after sending, for an entry that may be refused. */
  keep?: boolean;
  onSend: (value: string) => void;
  onInput?: (value: string) => void;
};

export function TextEntry(props: Props) {
  const [typed, setValue] = useSceneState(props.initial ?? "");
  const value = props.value ?? typed;
  function submit(event: Event) {
    event.preventDefault();
    if (!value.trim()) return;
    props.onSend(value.trim());
    if (!props.keep) setValue("");
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="field grow"
        type={(props.secret ? "password" : "text") as "text"}
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={props.label}
        placeholder={props.placeholder ?? props.label}
        maxLength={props.maxLength}
        disabled={props.disabled}
        value={value}
        onInput={({ currentTarget }) => {
          setValue(currentTarget.value);
          props.onInput?.(currentTarget.value);
        }}
      />
      {/* Keeping focus in the box keeps a phone's keyboard open. */}
      <Button
        type="submit"
        kind="primary"
        size="large"
        icon={props.icon ?? SendHorizontal}
        label={props.sendLabel ?? text.ui.send}
        disabled={props.disabled}
        onMouseDown={(event) => event.preventDefault()}
      />
    </form>
  );
}
