import { Avatar, Button } from "../ui";
import { looks, type Table } from "./view";
import "./People.css";

type Props = { view: Table; names: string[]; chosen?: string; onPick: (name: string) => void };

/** Names to give a point to, in an order in which one is quickly found among forty. */
export const People = ({ view, names, chosen, onPick }: Props) => (
  <div class="ko-people">
    {[...names]
      .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))
      .map((name) => (
        <Button
          key={name}
          kind={name === chosen ? "good" : "plain"}
          aria-current={name === chosen}
          onClick={() => onPick(name)}
        >
          <Avatar {...looks(view, name)} size={1.8} />
          <bdi>{name}</bdi>
        </Button>
      ))}
  </div>
);
