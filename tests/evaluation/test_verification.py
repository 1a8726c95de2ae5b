import pandas as pd

from invpriors.evaluation.verification import compared, spread_over_seeds


def test_tolerances_follow_the_spread_over_seeds():
    def run(**values):
        return pd.DataFrame(dict.fromkeys(("measured", "low", "high"), values))

    spread = spread_over_seeds([run(wild=1, calm=1.0), run(wild=2, calm=1.01)])
    table = compared(run(wild=3, calm=1.1, new=0), run(wild=1, calm=1, lost=0), spread)
    assert table["agrees"].to_dict() == {"wild": True, "calm": False, "new": False, "lost": False}
