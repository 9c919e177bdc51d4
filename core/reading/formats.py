"""Which reader a file goes to."""

from core.corpus import Source
from core.reading.job import Job
from core.reading.plain import read_plain

SUFFIXES = (".txt",)


def read_file(job: Job) -> list[Source]:
    return read_plain(job)
