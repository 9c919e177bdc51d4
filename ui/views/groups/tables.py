"""The Groups view's two tables: the words that are used differently, and the numbers behind the typical words."""

import polars as pl

from core.language import tr
from ui.components.comparing import verdict
from ui.components.frames import Field, FrameTable, thousands


def show_changes(table: FrameTable, changes: pl.DataFrame) -> None:
    help = tr("How much its company differs. At 1 it differs as much as that of two unrelated words.")
    fields = [Field("word", tr("Word")), Field("change", tr("Change"), 7, "{:.2f}".format, 1, help)]
    table.show_frame(_judged(changes), fields)


def show_keywords(table: FrameTable, keywords: pl.DataFrame) -> None:
    fields = [
        Field("group", tr("Group")),
        Field("word", tr("Word")),
        Field("uses", tr("Uses"), 8, thousands),
        Field("per_million", tr("Per million"), 11, "{:,.0f}".format),
        Field("log_likelihood", tr("Log-likelihood"), 14, "{:,.1f}".format, help=tr("G², against all other groups.")),
        Field("log_ratio", tr("Log ratio"), 10, "{:.2f}".format, help=tr("Each point means twice as frequent.")),
        Field("p_value", tr("p-value"), 9, "{:.3f}".format, help=tr("It allows for all words and groups at once.")),
    ]
    table.show_frame(_judged(keywords), fields)


def _judged(frame: pl.DataFrame) -> pl.DataFrame:
    """Greys the rows that could be chance."""
    tips = pl.Series([verdict(False), verdict(True), verdict(None)]).cast(pl.Categorical)
    return frame.with_columns(
        faint=~pl.col("significant").fill_null(True), tip=tips.gather(frame["significant"].cast(pl.UInt8).fill_null(2))
    )
