import threading

from builder.printing import giving_way as module
from builder.printing.giving_way import giving_way, right_of_way


def _laid_out(found):
    thread = threading.Thread(target=lambda: found.extend(giving_way("ab")))
    thread.start()
    return thread


def test_sheets_wait_for_a_save(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_PAUSE", 600)
    found = []
    with right_of_way():
        thread = _laid_out(found)
        thread.join(0.05)
        assert found == []
    thread.join()
    assert found == ["a", "b"]


def test_a_save_that_never_ends_does_not_stop_them():
    found = []
    with right_of_way():
        _laid_out(found).join()
    assert found == ["a", "b"]
