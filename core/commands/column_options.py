"""The options that give the documents columns, and that filter them."""

import re
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from core.columns.column_types import with_typed_types
from core.columns.filtering import filter_without, parse_conditions
from core.columns.sheets import join_sheet, sheet_among
from core.columns.whole_columns import with_name_columns
from core.corpus import Corpus
from core.language import tr
from core.progress import Progress
from core.reading import read_sheet
from core.text.index import all_documents
from core.work import Work


def with_column_options(work: Work, options: Namespace, progress: Progress, say: Callable[[str], None]) -> Work:
    corpus = work.corpus
    for path in options.columns_from:  # A sheet inside the folder that it describes is no text.
        texts = tuple(s for s in corpus.sources if not (s.path and path.exists() and s.path.samefile(path)))
        corpus = replace(corpus, sources=texts or corpus.sources)
    if options.name_columns is not None:
        corpus = with_name_columns(corpus, re.split("[,，]", options.name_columns))
    for path in options.columns_from:
        table = read_sheet(path, progress)
        join = join_sheet(all_documents(corpus, work.settings, progress), path.name, table)
        corpus = join.corpus
        say(" ".join(join.report))
    if found := sheet_among(corpus):
        name = corpus.sources[found[0]].name
        say(tr("{name} seems to describe the other files. To use it as columns, give it to --columns-from.", name=name))
    corpus = replace(corpus, date_order=options.date_order or corpus.date_order)
    if options.column_type:
        corpus = with_typed_types(all_documents(corpus, work.settings, progress), options.column_type)
    return replace(work, corpus=_filtered(corpus, options.where))


def _filtered(corpus: Corpus, typed: list[str]) -> Corpus:
    """A project keeps its conditions on other columns."""
    conditions = parse_conditions(typed)
    return replace(corpus, filter=(*filter_without(corpus, *(own.column for own in conditions)), *conditions))
