/** The whole body, or `undefined` as soon as it passes `maxBytes`. */
export async function readAtMost(
  body: AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body) {
    if ((length += chunk.length) > maxBytes) return undefined;
    chunks.push(chunk);
  }
  // A small Buffer is a view of a shared pool, all of which would be copied to the script's thread.
  return new Uint8Array(Buffer.concat(chunks));
}
