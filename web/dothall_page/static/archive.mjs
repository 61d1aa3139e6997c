// An archive is a WebAssembly module with no code, and a custom section for each file. School
// filters block zips, but a network that lets Python itself through has to let these through.
export const LIBRARY = "/lib/archives";
const HEADER_BYTES = 8;

// Return each file in an archive as a pair of its name and its bytes.
export function filesIn(archive) {
  const [files, text] = [[], new TextDecoder()];
  let at = HEADER_BYTES;
  function number() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (archive[at] & 127) << shift;
      if (!(archive[at++] & 128)) return value;
    }
  }
  while (at++ < archive.length) {
    const end = number() + at;
    const start = number() + at;
    files.push([text.decode(archive.subarray(at, start)), archive.subarray(start, end)]);
    at = end;
  }
  return files;
}

// Put files into Python's file system. All archives go into one tree, so a package may be spread
// over several.
export function install(FS, files) {
  const folders = new Map();
  for (const [name, bytes] of files) {
    const [, folder, leaf] = /^(.*)\/([^/]*)$/.exec(`${LIBRARY}/${name}`);
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    // This avoids FS.writeFile, which would look the path up twice and open a stream.
    const parent = folders.get(folder);
    Object.assign(parent.node_ops.mknod(parent, leaf, 0o100644, 0), { contents: bytes, usedBytes: bytes.length });
  }
}
