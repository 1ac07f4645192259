/** Smaller files are read before anyone could wonder. */
const LONG_FROM_BYTES = 20e6;

/** Passes the chunks on, showing how far a long file has got if standard error is a terminal. */
export async function* withProgress(size: number, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { stderr } = process;
  const isShown = stderr.isTTY && size >= LONG_FROM_BYTES;
  let done = 0;
  try {
    for await (const chunk of chunks) {
      done += chunk.length;
      if (isShown) stderr.write(`\rReading ${Math.round(size / 1e6)} MB: ${Math.floor((100 * done) / size)}%`);
      yield chunk;
    }
  } finally {
    if (isShown) stderr.write("\r\x1b[K");
  }
}
