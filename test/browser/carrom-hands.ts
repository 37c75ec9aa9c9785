// Plays carrom as a person does: with the browser's own mouse, touch and key events.
import { expect, type CDPSession, type Page } from "@playwright/test";
import { fromEdge, strikerAt, toEdge } from "../../src/carrom/index.ts";
import type { Edge, Point, Strike } from "../../src/carrom/index.ts";
import { aimOf } from "../../src/web/carrom/board/aim.ts";
import { SPAN } from "../../src/web/carrom/board/art/frame.ts";
import { CHARGE_TIME } from "../../src/web/carrom/board/input/aiming.ts";
import { FULL_PULL, SLACK } from "../../src/web/carrom/board/input/pull.ts";
import {
  along,
  between,
  DEGREE,
  mix,
  QUARTER_TURN,
  wrapped,
} from "../../src/web/carrom/board/plane.ts";
import type { Aim } from "../../src/web/carrom/board/types.ts";

export const boardOf = (page: Page) => page.getByRole("application");

/** Waits until the board wants a "strike", a "due" and so on. */
export async function expectTask(page: Page, task: string) {
  await expect(boardOf(page)).toHaveAttribute("data-task", task);
}

/** The stroke that is being lined up, once there is one. */
export async function aimOn(page: Page): Promise<Aim & { edge: Edge }> {
  await expectTask(page, "strike");
  return JSON.parse((await page.locator("[data-aim]").getAttribute("data-aim")) ?? "");
}

/** Where a place on the board, in millimetres, is in the window. */
export async function onScreen(page: Page, place: Point): Promise<Point> {
  const { left, top, width, bottom } = await boardOf(page).evaluate((board) => {
    const { left, top, width } = board.getBoundingClientRect();
    return { left, top, width, bottom: Number(board.dataset.bottom) as Edge };
  });
  const { x, y } = toEdge(bottom, place);
  return { x: left + width * (0.5 + x / SPAN), y: top + width * (0.5 - y / SPAN) };
}

/** A mouse or a finger. Its events carry its own clock, so a busy machine can't blur a gesture. */
export class Pointer {
  at: Point = { x: 0, y: 0 };
  private isDown = false;
  private clock = Date.now();
  private readonly session: CDPSession;
  private readonly isFinger: boolean;

  static async of(page: Page, kind: "mouse" | "touch") {
    return new Pointer(await page.context().newCDPSession(page), kind === "touch");
  }

  constructor(session: CDPSession, isFinger: boolean) {
    this.session = session;
    this.isFinger = isFinger;
  }

  pause(milliseconds: number) {
    this.clock += milliseconds;
  }

  async press(at = this.at) {
    await this.moveTo(at);
    this.isDown = true;
    await this.send("touchStart", "mousePressed");
  }

  /** One step to a frame. */
  async moveTo(to: Point, steps = 1) {
    const from = this.at;
    for (let step = 1; step <= steps; step++) {
      this.at = between(from, to, step / steps);
      this.pause(16);
      if (this.isDown || !this.isFinger) await this.send("touchMove", "mouseMoved");
    }
  }

  async lift() {
    this.isDown = false;
    await this.send("touchEnd", "mouseReleased");
  }

  async drag(from: Point, to: Point) {
    await this.press(from);
    await this.moveTo(to, 3);
    await this.lift();
  }

  /** The system takes the touch away, as it does for a call or a swipe from the screen's edge. */
  async lose() {
    this.isDown = false;
    await this.touch("touchCancel", []);
  }

  async addRightButton() {
    for (const [type, buttons] of [
      ["mousePressed", 3],
      ["mouseReleased", 1],
    ] as const) {
      await this.session.send("Input.dispatchMouseEvent", {
        type,
        ...this.at,
        button: "right",
        buttons,
      });
    }
  }

  async addFinger(at: Point) {
    await this.touch("touchStart", [this.at, at]);
  }

  private async touch(type: `touch${"Start" | "Move" | "End" | "Cancel"}`, points: Point[]) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    const timestamp = this.clock / 1000;
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  private async send(
    touchType: `touch${"Start" | "Move" | "End"}`,
    type: `mouse${"Pressed" | "Moved" | "Released"}`,
  ) {
    if (this.isFinger) return this.touch(touchType, this.isDown ? [this.at] : []);
    await this.session.send("Input.dispatchMouseEvent", {
      type,
      ...this.at,
      button: this.isDown || type === "mouseReleased" ? "left" : "none",
      buttons: Number(this.isDown),
      clickCount: 1,
      timestamp: this.clock / 1000,
    });
  }
}

/** The window's point that lies some millimetres along an aim, or behind it if they are negative. */
function alongAim(page: Page, edge: Edge, { offset, angle }: Aim, length: number) {
  return onScreen(page, fromEdge(edge, along(strikerAt(0, offset), angle + QUARTER_TURN, length)));
}

async function slideStriker(page: Page, pointer: Pointer, offset: number) {
  const { edge, offset: now } = await aimOn(page);
  if (Math.abs(now - offset) < 0.01) return;
  await pointer.press(await onScreen(page, strikerAt(edge, now)));
  // A finger must go some way along the line before the board knows that it is placing.
  await pointer.moveTo(await onScreen(page, strikerAt(edge, now > 0 ? now - 40 : now + 40)));
  await pointer.moveTo(await onScreen(page, strikerAt(edge, offset)));
  await pointer.lift();
}

/** Places, points and holds the button for as long as the power takes. Lifting strikes. */
export async function holdByMouse(page: Page, aim: Aim) {
  const mouse = await Pointer.of(page, "mouse");
  const { edge } = await aimOn(page);
  await slideStriker(page, mouse, aim.offset);
  await mouse.press(await alongAim(page, edge, aim, 100));
  mouse.pause(aim.power * CHARGE_TIME);
  return mouse;
}

/** Places, and pulls back from the middle of the board until the power is right. Lifting strikes. */
export async function pullBack(page: Page, aim: Aim, kind: "mouse" | "touch" = "touch") {
  const finger = await Pointer.of(page, kind);
  const { edge } = await aimOn(page);
  await slideStriker(page, finger, aim.offset);
  const start = await onScreen(page, { x: 0, y: 0 });
  const behind = await onScreen(
    page,
    fromEdge(edge, along({ x: 0, y: 0 }, aim.angle - QUARTER_TURN, 1)),
  );
  const heading = Math.atan2(behind.y - start.y, behind.x - start.x);
  await finger.press(start);
  await finger.moveTo(along(start, heading, mix(SLACK, FULL_PULL, aim.power)), 2);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  finger.pause(300);
  return finger;
}

/** Gets to within half a fine step of the aim. Enter then strikes. */
export async function lineUpByKeys(page: Page, aim: Aim) {
  const { edge } = await aimOn(page);
  await boardOf(page).focus();
  const bottom = Number(await boardOf(page).getAttribute("data-bottom"));
  const rightward = Math.abs(edge - bottom) === 2 ? -1 : 1;
  const close = async (gap: (now: Aim) => number, [less, more]: string[], coarse: number) => {
    for (const [size, shift] of [
      [coarse, ""],
      [1, "Shift+"],
    ] as const) {
      const steps = Math.round(gap(await aimOn(page)) / size);
      for (let step = 0; step < Math.abs(steps); step++) {
        await page.keyboard.press(`${shift}${steps < 0 ? less : more}`);
      }
    }
  };
  await close((now) => (aim.offset - now.offset) * rightward, ["KeyA", "KeyD"], 10);
  const tenths = (now: Aim) => (10 * wrapped(aim.angle - now.angle) * rightward) / DEGREE;
  await close(tenths, ["ArrowRight", "ArrowLeft"], 20);
  await close((now) => (aim.power - now.power) * 100, ["ArrowDown", "ArrowUp"], 5);
}

/** From now on the page's time moves only by `page.clock`, so no pointer can hold or pull. */
export async function stopTheClock(page: Page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** Does something that should play a stroke, and waits until the board starts to show it. */
export async function expectStroke(page: Page, action: () => Promise<unknown>) {
  const seen = await boardOf(page).evaluateHandle((board) => {
    const seen = { stroke: false };
    const look = () => (seen.stroke ||= board.dataset.task === "playback");
    new MutationObserver(look).observe(board, { attributeFilter: ["data-task"] });
    return seen;
  });
  await action();
  await expect.poll(() => seen.evaluate(({ stroke }) => stroke), "a stroke is played").toBe(true);
}

/**
 * Waits for the user's turn, plays a stroke, and returns once the pieces rest. Pointers are true
 * to about 0.001°, and keys to 0.05°, so a break will not come out as it simulates.
 */
export async function playStroke(
  page: Page,
  stroke: Strike | Aim,
  by: "mouse" | "touch" | "keys" = "mouse",
) {
  const aim = "vx" in stroke ? aimOf((await aimOn(page)).edge, stroke) : stroke;
  await expectStroke(page, async () => {
    if (by !== "keys") return (await (by === "mouse" ? holdByMouse : pullBack)(page, aim)).lift();
    await lineUpByKeys(page, aim);
    await page.keyboard.press("Enter");
  });
  await expect(boardOf(page)).not.toHaveAttribute("data-task", "playback");
}
