/** Times whatever listens to a socket. Returns a function that gives the milliseconds since it was last called. */
export function timeMessages(now: () => number): () => number {
  const property = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage')!;
  let spent = 0;
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    ...property,
    set(this: WebSocket, listener: (event: MessageEvent) => void) {
      property.set!.call(this, (event: MessageEvent) => {
        const start = now();
        listener(event);
        spent += now() - start;
      });
    },
  });
  return () => {
    const taken = spent;
    spent = 0;
    return taken;
  };
}
