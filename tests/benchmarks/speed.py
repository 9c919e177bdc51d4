"""Whole processes, text to CSV, with 100 dimensions and a minimum count of 5."""

import numpy as np

from tests.benchmarks.processes import export, peer


def report(options):
    runs = {name: [] for name in ("lexiscope", *options.peers)}
    for run in range(options.runs):  # In turn, so that a busy moment hits all of them alike.
        runs["lexiscope"].append(export(options, "speed.csv", "--dimensions", 100, "--min-count", 5))
        for name in options.peers:
            if name == "scipy" or not run:
                runs[name].append(peer(options, name))
    own = np.median(runs["lexiscope"], axis=0)[0]
    for name, measured in runs.items():
        seconds, gigabytes = np.median(measured, axis=0)
        print(f"{name:10} {seconds:7.2f} s {gigabytes:5.2f} GB {seconds / own:6.2f} times as long", flush=True)
