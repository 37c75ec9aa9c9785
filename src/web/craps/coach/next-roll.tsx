import type { JSX } from "preact";
import { outlook, signedDollars, type Position } from "../../../craps/index.ts";
import "./coach.css";

/** Before a roll: what each total would do. A bar's length is the money, and its dots the ways. */
export function NextRoll({ position }: { position: Position }): JSX.Element {
  const prospects = outlook(position);
  const largest = Math.max(...prospects.map(({ net }) => Math.abs(net)));
  if (largest === 0)
    return <p class="small soft">No roll can win or lose you anything just now.</p>;
  return (
    <table class="next-roll" aria-label="What the next roll would do">
      <thead class="visually-hidden">
        <tr>
          <th>Roll</th>
          <th>Ways in 36</th>
          <th>Win or loss</th>
        </tr>
      </thead>
      <tbody>
        {prospects.map(({ label, ways, net }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td title={`${ways} in 36`}>
              <span
                class="next-roll-ways"
                role="img"
                aria-label={String(ways)}
                style={{ "--ways": ways }}
              />
            </td>
            <td class={net > 0 ? "good" : net < 0 ? "bad" : "soft"}>
              <span class="next-roll-bar" style={{ "--share": net / largest }} />
              {net === 0 ? "–" : signedDollars(net)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
