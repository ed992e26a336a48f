import io

import pytest

from solver.errors import InputError, LimitError
from solver.text import MAX_FILE_BYTES, fold, read_file, read_stream


def test_a_byte_order_mark_is_dropped():
    assert read_stream(io.BytesIO("烏龜".encode("utf-8-sig")), "a.txt") == "烏龜"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32", "big5"])
def test_another_encoding_is_refused_with_advice(encoding):
    with pytest.raises(InputError, match=r"a\.txt.*save it again"):
        read_stream(io.BytesIO("name: 烏龜\n>.*".encode(encoding)), "a.txt")


def test_the_size_limit_is_exact():
    assert len(read_stream(io.BytesIO(b"." * MAX_FILE_BYTES), "a.txt")) == MAX_FILE_BYTES
    with pytest.raises(LimitError, match="10 MB"):
        read_stream(io.BytesIO(b"." * (MAX_FILE_BYTES + 1)), "a.txt")


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_an_unreadable_file_is_named(tmp_path, name):
    with pytest.raises(InputError, match="cannot read the file") as caught:
        read_file(tmp_path / name)
    assert caught.value.source == str(tmp_path / name)


def test_full_width_characters_fold():
    assert fold("＞．＊\u3000１") == ">.* 1"
