import { useEffect, useState } from "preact/hooks";
import type { StrokeReview } from "../../../carrom/index.ts";
import { toast } from "../../shell/messages.tsx";
import { reviewStroke } from "../thinking/index.ts";
import type { PastStroke } from "./strokes.ts";

export type Reviews = ReadonlyMap<PastStroke, StrokeReview>;

/** Reviews the strokes one at a time, starting from the one that is being looked at. */
export function useAnalysis(strokes: readonly PastStroke[], from: number): Reviews {
  const [reviews, setReviews] = useState<Reviews>(new Map());
  useEffect(() => {
    const next = [...strokes.slice(from), ...strokes].find((stroke) => !reviews.has(stroke));
    if (!next) return;
    reviewStroke(next.before, next.strike).then(
      (review) => setReviews(new Map(reviews).set(next, review)),
      (error: Error) => toast(error.message),
    );
  }, [strokes, reviews]);
  return reviews;
}
