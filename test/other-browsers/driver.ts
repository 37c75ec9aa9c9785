export interface Point {
  x: number;
  y: number;
}

/** The little that these tests ask of a browser. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse's button at a place in the window, and lets go after some milliseconds. */
  click(at: Point, hold: number): Promise<unknown>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1440, height: 900 };
