import { said, text } from "../text";

/** What the server said no with. `code` is "offline" if it could not be reached. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

type Options = {
  method?: string;
  token?: string;
  json?: unknown;
  body?: BodyInit;
  headers?: Record<string, string>;
};

/** `path` is relative, because the app may sit at a sub-path. */
export async function request(path: string, options: Options = {}): Promise<Response> {
  const { token, json } = options;
  const body = json === undefined ? options.body : JSON.stringify(json);
  const response = await fetch(path, {
    method: options.method ?? (body === undefined ? "GET" : "POST"),
    headers: { ...options.headers, ...(token && { Authorization: `Bearer ${token}` }) },
    body,
  }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  if (!answer?.error) throw new Refusal("offline", text.net.offline);
  throw new Refusal(answer.error, said(answer, answer.message), answer);
}

export const requestJson = async <Answer>(path: string, options?: Options): Promise<Answer> =>
  (await request(path, options)).json().catch(() => {
    throw new Refusal("offline", text.net.offline);
  });
