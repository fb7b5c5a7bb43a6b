from harness.causes.search import effective, minimal


def test_a_switch_that_only_undoes_a_spared_one_is_spared_too():
    def suffices(some):
        return "cause" in some and ("harm" not in some or "cure" in some)

    assert minimal(["cure", "harm", "cause"], suffices) == ["cause"]


def test_of_two_that_each_suffice_the_later_stays():
    assert minimal("abcd", lambda some: bool(some & {"a", "c"})) == ["c"]


def test_every_switch_with_an_effect_is_found_in_few_runs():
    runs = []

    def has_effect(some):
        runs.append(some)
        return bool(some & {3, 200})

    assert effective(range(256), has_effect) == [3, 200]
    assert len(runs) < 40


def test_switches_that_act_only_together_are_found():
    assert effective(range(8), lambda some: some >= {1, 6}) == [1, 6]
    assert effective(range(8), lambda some: False) == []
