"""What a square is: its properties, and for a near miss what is wrong and what mends it.

>>> from equipoise import squares
>>> squares.analyze([[4, 9, 2], [3, 5, 7], [8, 1, 7]]).repair
(2, 2, 6)
"""

from equipoise.squares.check.analysis import Analysis, analyze, analyzing

__all__ = ["Analysis", "analyze", "analyzing"]
