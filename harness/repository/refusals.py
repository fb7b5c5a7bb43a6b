"""Why a repository cannot be read. Each message names the cause and the remedy."""


class Refusal(Exception):
    """What was given is wrong, or is past a limit."""


class NotAtHand(Refusal):
    """A remote module or a schema cannot be had here. What was given may well be sound."""
