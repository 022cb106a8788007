"""What English speakers type: the one table of phrases, by group and then by meaning.

A translation adds to an entry, and never replaces it. Write each phrase in lower case.
"""

PHRASES: dict[str, dict[str, tuple[str, ...]]] = {
    # Everywhere
    "filler": {
        "courtesy": ("please", "pls", "plz", "thanks", "thank you", "thx", "ty"),
    },
    # Cards, amounts and durations
    # Answers
    "answer": {
        "yes": ("y", "yes", "yeah", "yea", "ya", "yep", "yup"),
        "no": ("n", "no", "nope", "nah"),
    },
    # Commands
    # House rules
    # Moves
    # The shared deck
    # Tarot
}
