"""Plain text."""

from dataclasses import replace

from core.corpus import Source
from core.reading.job import Job
from core.reading.wrapping import looks_wrapped


def read_plain(job: Job) -> list[Source]:
    source = job.source(*job.text())
    return [replace(source, wrapped=True) if looks_wrapped(source.parts) else source]
