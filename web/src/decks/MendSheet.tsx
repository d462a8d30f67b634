import { Check, Trash2, Undo2 } from "lucide";
import { type GridCell, MAX_CARD_LENGTH } from "../protocol";
import { text } from "../text";
import { Button, Sheet, TextEntry } from "../ui";

type Props = {
  cell: GridCell;
  mended: boolean;
  /** With empty text to remove the cell, or null for what the file has there. */
  onMend: (to: string | null) => void;
  onClose: () => void;
};

export function MendSheet({ cell, mended, onMend, onClose }: Props) {
  const t = text.decks;
  return (
    <Sheet title={t.mend([...cell.text].slice(0, 30).join(""))} onClose={onClose}>
      <TextEntry
        label={t.newText}
        initial={cell.text}
        sendLabel={t.save}
        icon={Check}
        maxLength={MAX_CARD_LENGTH}
        onSend={onMend}
      />
      <div class="wrap">
        {cell.text && cell.left_out !== "removed" && (
          <Button kind="danger" icon={Trash2} onClick={() => onMend("")}>
            {t.remove}
          </Button>
        )}
        {mended && (
          <Button icon={Undo2} onClick={() => onMend(null)}>
            {t.restore}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
