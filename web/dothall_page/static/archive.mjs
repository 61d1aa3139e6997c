// An archive is a WebAssembly module with no code, and a custom section for each file. School
// filters block zips, but a network that lets Python itself through has to let these through.
export const LIBRARY = "/lib/archives";
const HEADER_BYTES = 8;

// All archives go into one tree, so a package may be spread over several.
export function unpack(FS, bytes) {
  const [folders, text] = [new Map(), new TextDecoder()];
  let at = HEADER_BYTES;
  function number() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (bytes[at] & 127) << shift;
      if (!(bytes[at++] & 128)) return value;
    }
  }
  while (at++ < bytes.length) {
    const end = number() + at;
    const length = number();
    const path = `${LIBRARY}/${text.decode(bytes.subarray(at, at + length))}`;
    const cut = path.lastIndexOf("/");
    const folder = path.slice(0, cut);
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    // FS.writeFile would look the path up twice, and open a stream.
    const parent = folders.get(folder);
    const file = parent.node_ops.mknod(parent, path.slice(cut + 1), 0o100644, 0);
    file.contents = bytes.subarray(at + length, end);
    file.usedBytes = file.contents.length;
    at = end;
  }
}
