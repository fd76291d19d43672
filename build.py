#!/usr/bin/env python3
"""Build, serve and test Equipoise. Needs Python 3.11+ and Node 20+, and fetches the rest."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Equipoise needs Python 3.11 or newer.")
sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tooling import checks, release, server, site, tools


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.set_defaults(run=lambda _: print(f"Built the site in {site.build()}"))
    commands = parser.add_subparsers(metavar="COMMAND", help="with none, build the site into dist/")

    serve = commands.add_parser("serve", help="build if needed and serve on 127.0.0.1")
    serve.add_argument("--port", type=int, default=8000)
    serve.set_defaults(run=lambda given: server.serve(given.port))

    test = commands.add_parser("test", help="run the linters, type checkers and all tests")
    test.add_argument("--unit", action="store_true", help="run only the unit tests")
    test.set_defaults(run=lambda given: checks.run_unit() if given.unit else checks.run_all())

    engines = commands.add_parser("engines", help="test in Firefox, WebKit and Pyodide under Node")
    engines.add_argument("names", nargs="*", metavar="ENGINE", help=", ".join(checks.ENGINES))
    engines.set_defaults(run=lambda given: checks.run_engines(given.names))

    bench = commands.add_parser("bench", help="run the benchmark", add_help=False)
    bench.set_defaults(run=lambda _: checks.run_benchmark(sys.argv[2:]))

    package = commands.add_parser("package", help="write the wheel, the zip and the one file")
    package.set_defaults(run=lambda _: print(*release.package(), sep="\n"))

    lock = commands.add_parser("lock", help="pin the Python tools and wheels anew")
    lock.set_defaults(run=lambda _: tools.write_locks())

    # The benchmark reads its own arguments.
    given = parser.parse_args(["bench"] if sys.argv[1:2] == ["bench"] else None)
    try:
        given.run(given)
    except tools.SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
