import type { Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";

/**
 * When a connection ends, Node closes its current response and forgets those pipelined behind it.
 * Limits and draining count on every response closing, so this closes the rest.
 */
export function closePipelinedResponses(server: Server): void {
  const waiting = new WeakMap<Socket, Set<ServerResponse>>();
  const queueOf = (socket: Socket): Set<ServerResponse> => {
    const queue = new Set<ServerResponse>();
    waiting.set(socket, queue);
    socket.once("close", () => queue.forEach((response) => response.destroy().emit("close")));
    return queue;
  };
  server.on("request", ({ socket }, response) => {
    if (response.socket) return;
    const queue = waiting.get(socket) ?? queueOf(socket);
    queue.add(response);
    response.once("socket", () => queue.delete(response));
  });
}
