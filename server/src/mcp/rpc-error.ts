export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const SERVER_ERROR = -32000;

export interface RpcError {
  jsonrpc: "2.0";
  id: null;
  error: { code: number; message: string };
}

/** The answer to something that was not read as a request, and so has no id. */
export function rpcError(code: number, message: string): RpcError {
  return { jsonrpc: "2.0", id: null, error: { code, message } };
}
