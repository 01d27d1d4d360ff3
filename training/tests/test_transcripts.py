import gzip
from collections import Counter

import pytest

from training.transcripts import plan_batches, read_transcripts


def test_batches_hold_each_transcript_once_an_epoch_within_the_budget(data):
    transcripts = read_transcripts(data, 32)
    plan = plan_batches(transcripts, batch_tokens=200, epochs=3, seed=0)
    assert Counter(id(each) for group in plan for each in group) == {id(each): 3 for each in transcripts}
    assert all(len(group) * max(each.width for each in group) <= 200 for group in plan)
    assert len(plan) < len(transcripts) * 3 / 2


def test_gzip_is_read_and_tokens_after_the_last_reply_are_dropped(tmp_path):
    file = tmp_path / "data.jsonl.gz"
    file.write_bytes(gzip.compress(b'{"ids": [1, 2, 3, 4], "spans": [[1, 3]]}\n'))
    assert [each.ids.tolist() for each in read_transcripts(file, 32)] == [[1, 2, 3]]


@pytest.mark.parametrize(
    "line",
    [
        '{"ids": [1, 2], "spans": []}',
        '{"ids": [1, 2], "spans": [[0, 2]]}',
        '{"ids": [1, 2], "spans": [[1, 3]]}',
        '{"ids": [1, 2, 3], "spans": [[1, 3], [2, 3]]}',
        '{"ids": [1, 32], "spans": [[1, 2]]}',
        '{"ids": [1, 2]}',
        "not JSON",
    ],
)
def test_a_bad_line_is_named(tmp_path, line):
    file = tmp_path / "data.jsonl"
    file.write_text('{"ids": [1, 2], "spans": [[1, 2]]}\n' + line)
    with pytest.raises(ValueError, match="line 2"):
        read_transcripts(file, 32)
