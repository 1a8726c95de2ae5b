import pandas as pd

from invpriors.evaluation.verification import compared, spread_over_seeds


def run(**values):
    table = pd.DataFrame(dict.fromkeys(("measured", "low", "high"), values), dtype=float)
    return table.assign(control=float("nan"), verdict=table["measured"] > 1.5)


def test_tolerances_follow_the_spread_over_seeds():
    seeds = spread_over_seeds([run(wide=10, calm=1.0), run(wide=11, calm=1.01)])
    found = run(wide=12, calm=1.1, new=0)
    table = compared(found, run(wide=10, calm=1, lost=0), seeds["spread"])
    wanted = {"wide": "agrees", "calm": "differs", "new": "differs", "lost": "differs"}
    assert table["result"].to_dict() == wanted


def test_a_claim_whose_tolerance_would_hide_a_broken_run_does_not_agree():
    seeds = spread_over_seeds([run(wild=1, close=10, far=1), run(wild=2, close=11, far=2)])
    assert seeds["turns"].to_dict() == {"wild": True, "close": False, "far": True}
    reference = run(wild=1, close=10, far=1).assign(control=[9, 12, 9])
    table = compared(run(wild=1, close=10, far=8), reference, seeds["spread"])
    assert table["result"].tolist() == ["too noisy", "too noisy", "differs"]
