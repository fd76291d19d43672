"""The page where people write their own programs.

A task has two halves. `record` runs beside the person's code, in a sandbox, and only writes down
what that code did. `judge` reads the record in the page's own worker and trusts none of it.
"""
