// Makes the archives of py/tooling/steps/archives.py importable in a running Pyodide.

// A package may have some modules in the start-up zip and the others in a later one, and Python
// would look for them only beside the package's `__init__`. The finder looks in the later zips too.
const MOUNTING = `
import importlib, marshal, os, sys, zlib
from importlib.machinery import PathFinder

FOLDER = "/lib/equipoise"
zips = []

class LaterZips:
    @staticmethod
    def find_spec(name, path=None, target=None):
        inside = name.split(".")[:-1]
        return PathFinder.find_spec(name, [os.path.join(each, *inside) for each in zips])

def write(path, content):
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb", buffering=0) as file:
        file.write(content)

def mount(given):
    content = given.to_bytes()
    if content.startswith(b"PK"):
        zips.append(f"/lib/later{len(zips)}.zip")
        return write(zips[-1], content)
    files = marshal.loads(zlib.decompress(content))
    for name, each in files.items():
        if name.endswith(".pyc") and name[:-1] in files:
            name = importlib._bootstrap_external.cache_from_source(name[:-1])
        write(f"{FOLDER}/{name}", each)
    for path in [path for path in sys.path_importer_cache if path.startswith(FOLDER)]:
        del sys.path_importer_cache[path]

sys.path.append(FOLDER)
sys.meta_path.append(LaterZips)
mount
`;

/** @type {WeakMap<object, (archive: Uint8Array) => void>} */
const mounts = new WeakMap();

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Uint8Array[]} archives any but `python_stdlib.zip`, which Pyodide starts from
 */
export function mountArchives(pyodide, archives) {
  const mount = mounts.get(pyodide) ?? pyodide.runPython(MOUNTING, { globals: pyodide.toPy({}) });
  mounts.set(pyodide, mount);
  for (const archive of archives) mount(archive);
}
