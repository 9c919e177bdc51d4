"""Times search on one text: `python -m tests.benchmarks.queries TEXT [QUERY ...]`."""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

from core.reading import read
from core.settings import Settings
from core.text.index import make_index
from core.usage.uses import find_uses, prepare
from tests.benchmarks.processes import export

QUERIES = ("the", "zebra", "of the", "in * of", "* zebra", "free*", "*ness", "terror | terrorism", "*", "qqq zzz")


def timed(work):
    """Milliseconds on the clock and on all cores together."""
    clock, cores = time.perf_counter(), time.process_time()
    work()
    return f"{1000 * (time.perf_counter() - clock):6.0f} ({1000 * (time.process_time() - cores):5.0f})"


def main(text, *queries):
    options = SimpleNamespace(text=Path(text))
    for what in (("passages", "--word", (queries or QUERIES)[0]), ("vectors",)):
        print("Export {}: {:.1f} s, {:.2f} GB".format(what[0], *export(options, "out.csv", "--what", *what)))
    index = make_index(read([options.text]), Settings())
    print("Preparing, while the SVD runs:", timed(lambda: prepare(index)))
    print(f"{'ms (CPU ms)':20} first passages  whole pane")
    for query in queries or QUERIES:
        first = timed(lambda query=query: next(find_uses(index, query)).passages.take(slice(16)).read())
        print(f"{query:20} {first} {timed(lambda query=query: list(find_uses(index, query)))}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
