"""Runs Lexiscope and its peers side by side on a text file: `python -m tests.benchmarks --help`."""

import argparse
import importlib
from pathlib import Path

PARTS = ("speed", "stages", "quality", "twins", "solver", "window")


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("text", type=Path, help="UTF-8, one paragraph a line")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS[:3])
    parser.add_argument("--peers", nargs="*", choices=("scipy", "cbow", "skipgram", "fasttext"), default=["scipy"])
    parser.add_argument("--ratings", type=Path, help="a folder of .txt files with lines of word, word and rating")
    parser.add_argument("--runs", type=int, default=3, help="each time is the median of this many; word2vec runs once")
    parser.add_argument("--dimensions", type=int, default=100, help="for the stages")
    options = parser.parse_args()
    for part in options.parts:
        print(f"\n== {part}: {options.text.name}", flush=True)
        importlib.import_module(f"tests.benchmarks.{part}").report(options)


if __name__ == "__main__":
    main()
