import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** The text of a file as it comes. A byte-order mark overrules `encoding`. */
export async function* decoded(chunks: AsyncIterable<Uint8Array>, encoding: string = "utf-8"): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? encoding);
    yield decoder.decode(bytes, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
