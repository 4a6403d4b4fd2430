"""Why a file, or a line of it, gave no hand."""

from .._engine.errors import HairiError


class FileError(HairiError):
    messages = {  # noqa: RUF012
        "no_hands": "the input is empty, or holds no hand like 123m456p789s1122z in its encoding",
        "encoding": (
            "the text is not UTF-8, and is no hand in Shift_JIS, GBK, Big5 or EUC-KR; "
            "name its encoding with --encoding"
        ),
        "wrong_encoding": "the text is not in the encoding {encoding}; check --encoding",
        "which_column": (
            "the commas could part columns or tiles; choose with --column, or quote the hand"
        ),
        "open_quote": "a cell opens a quote that is never closed",
        "no_column": "there is no column {column}",
    }
