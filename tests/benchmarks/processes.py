"""Times whole processes. Peak memory needs Linux or macOS."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import ENVIRONMENT

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = Path(tempfile.mkdtemp())
atexit.register(shutil.rmtree, SCRATCH)


def measure(*arguments):
    """Seconds and peak gigabytes of one Python process."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], env=ENVIRONMENT, stderr=subprocess.PIPE)
    complaints = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = status
    if status:
        sys.exit(complaints.decode())
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def export(options, output, *settings):
    return measure(ROOT / "main.py", "export", options.text, "-o", SCRATCH / output, *settings)


def peer(options, name):
    return measure(Path(__file__).with_name("peers.py"), name, options.text, SCRATCH / f"{name}.csv")
