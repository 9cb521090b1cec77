class Refused(Exception):
    """A change that cannot be stored. The message tells the player why."""
