"""The labels of the wordings in config/people/ (docs/language.md), as orders."""

from invpriors.language.wordings import REFUSE
from invpriors.studies.metasurface.language.orders import Order, Orders


def labelled_orders(cells: list[str]) -> Orders | None:
    """The orders in a row's `cells`, one for each subject and one for the swap; None to refuse."""
    if REFUSE in cells:
        return None
    return Orders(tuple(map(_order, cells[:-1])), cells[-1] == "yes")


def _order(cell: str) -> Order:
    if cell in ("keep", "conceal"):
        return Order(conceal=cell == "conceal")
    action, _, place = cell.partition("@")
    return Order(action=action or None, place=place or None)
