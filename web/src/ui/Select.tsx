import type { IconNode } from "lucide";
import { Icon } from "./Icon";
import "./Select.css";

type Props = {
  label: string;
  icon: IconNode;
  value: string;
  options: { value: string; label: string; lang?: string }[];
  onChange: (value: string) => void;
};

/** One of many choices, in the device's own list. */
export const Select = ({ label, icon, value, options, onChange }: Props) => (
  <label class="select row">
    <Icon icon={icon} />
    <span class="grow">{label}</span>
    <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {options.map(({ label, ...option }) => (
        <option key={option.value} {...option}>
          {label}
        </option>
      ))}
    </select>
  </label>
);
