"""Plain text."""

from core.corpus import Source
from core.reading.job import Job


def read_plain(job: Job) -> list[Source]:
    return [job.source(*job.text())]
