"""The tabs in which a person weighs: Play, Real coins and the ladder."""
