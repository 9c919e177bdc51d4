"""The table of the documents."""

from core.commands.request import TableSpec
from core.commands.theme_tables import added_columns
from core.contents.document_table import document_table

TABLES = {
    "documents": TableSpec(lambda request: document_table(request.index, request.progress, added_columns(request)))
}
