import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../shell/icon.tsx";
import "./link-row.css";

interface LinkRowProps {
  href: string;
  title: ComponentChildren;
  detail?: string;
  /** Short labels under the words. */
  marks?: readonly string[];
  /** Quiet words after them. */
  note?: string;
  aside: string;
  /** A button beside the link. */
  children?: ComponentChildren;
}

/** One line of a `.link-rows` list of games or players. */
export function LinkRow(props: LinkRowProps): JSX.Element {
  const { href, title, detail, marks = [], note, aside, children } = props;
  return (
    <li>
      <a class="link-row" href={href}>
        <span class="link-row-words">
          <span>{title}</span>
          {detail && <span class="soft small">{detail}</span>}
          {(marks.length > 0 || note) && (
            <span class="link-row-marks">
              {marks.map((mark, index) => (
                <span key={index}>{mark}</span>
              ))}
              {note && <small class="soft small">{note}</small>}
            </span>
          )}
        </span>
        <span class="soft small">{aside}</span>
        <Icon name="next" />
      </a>
      {children}
    </li>
  );
}
