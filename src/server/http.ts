// What every HTTP request passes through: the Host and Origin checks, headers and errors.
import helmet from "@fastify/helmet";
import fastify, {
  LogController,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
} from "fastify";
import type { Refusal, Refused } from "../core/index.ts";
import { MAX_BODY_BYTES } from "./limits.ts";
import { loggerOptions, SERVER_ERROR, type LoggerSettings, type Report } from "./log.ts";
import type { OriginPolicy } from "./origin-policy.ts";

const REQUEST_TIMEOUT_MS = 30_000;

const CONTENT_POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  fontSrc: ["'self'"],
  imgSrc: ["'self'", "data:", "blob:"],
  connectSrc: ["'self'"],
  workerSrc: ["'self'"],
  manifestSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

export class HttpRefusal extends Error {
  readonly statusCode: number;
  readonly refusal: Refusal;

  constructor(statusCode: number, { error }: Refused) {
    super(error.message);
    this.statusCode = statusCode;
    this.refusal = error;
  }
}

function refuseMalformed(error: FastifyError, reply: FastifyReply): FastifyReply {
  const [code, message] =
    error.statusCode === 413
      ? ["too-large", `A request may hold at most ${MAX_BODY_BYTES} bytes.`]
      : ["bad-request", "The server couldn't read that request."];
  return reply.code(error.statusCode ?? 400).send({ code, message });
}

export function createApp(log: LoggerSettings): FastifyInstance {
  return fastify({
    logger: loggerOptions(log),
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: (error, _, reply) => void refuseMalformed(error, reply),
  });
}

export async function guard(
  app: FastifyInstance,
  origins: OriginPolicy,
  report: Report,
): Promise<void> {
  // A home network has plain HTTP, where browsers complain of the headers that need HTTPS.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    referrerPolicy: { policy: "same-origin" },
    xFrameOptions: { action: "deny" },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  app.addHook("onRequest", async ({ headers }) => {
    const refusal = origins.refusalOf(headers);
    if (refusal) throw new HttpRefusal(403, { ok: false, error: refusal });
  });

  app.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const ms = Math.round(elapsedTime);
    app.log.debug({ method, route: routeOptions.url, status: statusCode, ms }, "Request");
  });

  app.setErrorHandler((error: FastifyError, { routeOptions }, reply) => {
    const { statusCode = 500 } = error;
    if (error instanceof HttpRefusal) return reply.code(statusCode).send(error.refusal);
    if (statusCode < 500) return refuseMalformed(error, reply);
    const refusal = report(error, routeOptions.url ?? "request");
    return reply.code(refusal === SERVER_ERROR ? 500 : 503).send(refusal);
  });
}
