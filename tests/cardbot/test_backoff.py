from cardbot.backoff import wait_after


def test_the_wait_doubles_up_to_a_limit():
    assert [wait_after(failures) for failures in (1, 2, 3, 7, 8, 5000)] == [1, 2, 4, 64, 120, 120]
