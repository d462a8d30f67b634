import { Check, ChevronLeft, ChevronRight, Search, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Grid, GridCell, GridColumn, GridRow } from "../protocol";
import { labelFor, text } from "../text";
import { Button, Choice, classes, Icon, play, TextEntry, toast } from "../ui";
import type { Upload } from "./api";
import { isMended, setCell, setColumn, setRow } from "./choices";
import type { Draft } from "./draft";
import { MendSheet } from "./MendSheet";

type Props = { draft: Draft; grid: Grid };
type Place = { row: GridRow; column: GridColumn; cell: GridCell };

/** The file, cell by cell. What players will see looks like a card, and can be tapped to mend it. */
export function DeckGrid({ draft, grid }: Props) {
  const t = text.decks;
  const [mending, setMending] = useState<Place>();
  const scroller = useRef<HTMLElement>(null);
  const upload = draft.upload as Upload;
  const found = draft.reading.value?.upload.find;
  useLayoutEffect(() => {
    const box = scroller.current;
    const cards = box?.querySelector<HTMLElement>(".deck-holds-card");
    if (!box || !cards) return;
    // The cards may be in the last of many columns.
    box.scrollLeft = Math.max(0, cards.offsetLeft + cards.offsetWidth - box.clientWidth);
    box.scrollTop = 0;
  }, [grid.sheet, grid.start, found]);

  function tapColumn(column: GridColumn) {
    const change = setColumn(upload, grid, column, !column.used);
    if (change) draft.change(change);
    else toast(t.lastColumn);
  }
  function mend({ row, column }: Place, to: string | null) {
    // A row's only card goes with its row, so that the row's tick brings it back.
    const alone = grid.columns.filter((other) => other.used && other.holds === "card");
    const whole = to === "" && alone.length === 1 && alone[0]?.number === column.number;
    draft.change(
      whole ? setRow(upload, row, false) : setCell(upload, row.number, column.number, to),
    );
    setMending(undefined);
  }
  const sheetUsed = grid.sheets[grid.sheet]?.used;
  return (
    <>
      {grid.sheets.length > 1 && <Sheets draft={draft} grid={grid} />}
      <section
        class="deck-grid"
        aria-label={t.sample}
        aria-busy={!!draft.wanted.value}
        ref={scroller}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="sr-only">{t.rows}</span>
              </th>
              {grid.columns.map((column, place) => (
                <th
                  key={column.number}
                  scope="col"
                  class={classes(column.used && `deck-holds-${column.holds}`)}
                >
                  <Tick
                    on={column.used}
                    disabled={column.holds === "name" || !(sheetUsed || column.holds === "card")}
                    onTap={() => tapColumn(column)}
                  >
                    <bdi class="ellipsis">{column.label || t.column(place + 1)}</bdi>
                    <small>{column.used ? labelFor(t.holds, column.holds) : t.unused}</small>
                  </Tick>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.rows.map((row) => (
              <tr key={row.number}>
                <th scope="row">
                  <Tick
                    on={!!sheetUsed && !row.left_out}
                    disabled={!sheetUsed}
                    label={t.row(row.number)}
                    onTap={() => draft.change(setRow(upload, row, !!row.left_out))}
                  />
                </th>
                {grid.columns.map((column, place) => {
                  const cell = row.cells[place] as GridCell;
                  const onTap = () => setMending({ row, column, cell });
                  return <Cell key={column.number} {...{ row, column, cell, onTap }} />;
                })}
              </tr>
            ))}
          </tbody>
        </table>
        {grid.total === 0 && <p class="muted center">{t.noRows}</p>}
      </section>
      {(found || grid.total > grid.page_rows) && <Pages draft={draft} grid={grid} />}
      {mending && (
        <MendSheet
          cell={mending.cell}
          mended={isMended(upload, mending.row.number, mending.column.number)}
          onMend={(to) => mend(mending, to)}
          onClose={() => setMending(undefined)}
        />
      )}
    </>
  );
}

type TickProps = {
  on: boolean;
  disabled: boolean;
  label?: string;
  onTap: () => void;
  children?: ComponentChildren;
};

const Tick = ({ on, disabled, label, onTap, children }: TickProps) => (
  <button
    type="button"
    class="deck-tick row"
    aria-pressed={on}
    aria-label={label}
    disabled={disabled}
    onClick={() => {
      play("tap");
      onTap();
    }}
  >
    <span class={classes("deck-box", on && "tone-teal")}>{on && <Icon icon={Check} />}</span>
    {children && <span class="grow">{children}</span>}
  </button>
);

function Cell({ row, column, cell, onTap }: Place & { onTap: () => void }) {
  const t = text.decks;
  const words = <bdi>{cell.text}</bdi>;
  if (!column.used || row.left_out || column.holds === "name") {
    return (
      <td class={classes("deck-out", column.used && row.left_out && "deck-struck")}>{words}</td>
    );
  }
  const why = labelFor(t.marks, cell.left_out);
  const look = column.holds === "card" ? "deck-card" : "deck-detail";
  return (
    <td>
      <button
        type="button"
        class={classes("deck-cell", cell.left_out ? "deck-struck" : cell.text && look)}
        aria-label={cell.text ? undefined : t.emptyCell}
        onClick={onTap}
      >
        {words} {why && <small>{why}</small>}
      </button>
    </td>
  );
}

function Sheets({ draft, grid }: Props) {
  const options = grid.sheets.map(({ name, used }, value) => ({
    value,
    label: (
      <>
        {used && <Icon icon={Check} />} <bdi>{name}</bdi>
      </>
    ),
  }));
  return (
    <div class="deck-sheets">
      <Choice
        label={text.decks.sheets}
        value={grid.sheet}
        options={options}
        onChange={(sheet) => draft.change({ sheet, start: 0 })}
      />
    </div>
  );
}

function Pages({ draft, grid: { start, total, rows, page_rows: step } }: Props) {
  const t = text.decks;
  const find = (find: string) => draft.change({ find, start: 0 });
  return (
    <div class="deck-pages stack">
      <div class="row">
        <Button
          icon={ChevronLeft}
          label={t.earlier}
          disabled={start === 0}
          onClick={() => draft.change({ start: start - step })}
        />
        <p class="grow center">{total > 0 && t.page(start + 1, start + rows.length, total)}</p>
        {draft.upload?.find && <Button icon={X} label={t.allRows} onClick={() => find("")} />}
        <Button
          icon={ChevronRight}
          label={t.later}
          disabled={start + step >= total}
          onClick={() => draft.change({ start: start + step })}
        />
      </div>
      <TextEntry label={t.find} sendLabel={t.search} icon={Search} maxLength={100} onSend={find} />
    </div>
  );
}
