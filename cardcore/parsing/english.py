"""What English speakers type: the one table of phrases, by group and then by meaning.

A translation adds to an entry, and never replaces it. Write each phrase in lower case.
"""

PHRASES: dict[str, dict[str, tuple[str, ...]]] = {
    # Everywhere
    "filler": {
        "courtesy": ("please", "pls", "plz", "thanks", "thank you", "thx", "ty"),
    },
    "skipped": {
        "among_arguments": (
            "a", "an", "the", "and", "with", "to", "for", "of", "me", "myself", "each",
            "card", "cards", "deck", "decks", "game", "round",
            "now", "again", "more", "x", "vs", "versus", "against",
        ),
    },
    # Cards, amounts and durations
    "rank": {
        "2": ("two", "deuce"), "3": ("three",), "4": ("four",), "5": ("five",), "6": ("six",),
        "7": ("seven",), "8": ("eight",), "9": ("nine",), "10": ("ten",),
        "J": ("jack",), "Q": ("queen",), "K": ("king",), "A": ("ace",),
    },
    "rank_plural": {
        "2": ("twos", "deuces"), "3": ("threes",), "4": ("fours",), "5": ("fives",),
        "6": ("sixes",), "7": ("sevens",), "8": ("eights",), "9": ("nines",), "10": ("tens",),
        "J": ("jacks",), "Q": ("queens",), "K": ("kings",), "A": ("aces",), "joker": ("jokers",),
    },
    "suit": {
        "C": ("clubs", "club"), "D": ("diamonds", "diamond"),
        "H": ("hearts", "heart"), "S": ("spades", "spade"),
    },
    "card_word": {
        "of": ("of",),
        "article": ("a", "an"),  # skipped only before a whole name, as `a` is also an ace
        "between": ("v", "vs", "versus", "and", "or", "with", "to", "against", "the"),
        "joker": ("joker", "a joker", "black joker", "red joker", "white joker"),
    },
    "not_a_card": {
        # One slip away from a card, but far more often chat.
        "chat": (
            "af", "ai", "am", "an", "at", "aw", "ay", "jk", "k", "kk", "qq", "ta", "to", "tv", "tx",
            "eh", "mh", "oh", "uh", "bs", "is", "us", "vs", "id", "xd", "gc", "ic", "pc",
        ),
        "pronoun": ("them", "these", "those", "you", "it"),
        # Cards in capitals, as a hand lists them, and otherwise chat.
        "everyday": (
            "ad", "ah", "as", "tc", "th", "ts", "a club", "a diamond", "a heart", "a spade",
        ),
    },
    "among_ranks": {
        "skipped": ("and", "the", "all", "of", "every", "both", "cards"),
        "through": ("-", "–", "to", "through", "thru"),
    },
    "number": {
        "0": ("zero",), "1": ("one",), "2": ("two",), "3": ("three",), "4": ("four",),
        "5": ("five",), "6": ("six",), "7": ("seven",), "8": ("eight",), "9": ("nine",),
        "10": ("ten",), "11": ("eleven",), "12": ("twelve",), "13": ("thirteen",),
        "14": ("fourteen",), "15": ("fifteen",), "16": ("sixteen",), "17": ("seventeen",),
        "18": ("eighteen",), "19": ("nineteen",), "20": ("twenty",), "30": ("thirty",),
        "40": ("forty",), "50": ("fifty",), "60": ("sixty",), "70": ("seventy",),
        "80": ("eighty",), "90": ("ninety",),
    },
    "amount_word": {"thousand": ("k",), "and": ("and",)},
    "around_a_count": {
        "skipped": ("card", "cards", "me", "more", "x", "count:", "count"),
        "one": ("a card",),
    },
    "time_unit": {
        "second": ("s", "sec", "secs", "second", "seconds"),
        "minute": ("m", "min", "mins", "minute", "minutes"),
        "hour": ("h", "hr", "hrs", "hour", "hours"),
        "day": ("d", "day", "days"),
        "week": ("w", "week", "weeks"),
    },
    "duration": {
        "1m": ("a minute",),
        "30m": ("half an hour", "half hour", "a half hour"),
        "1h": ("an hour",),
        "90m": ("an hour and a half", "hour and a half"),
        "1d": ("a day",),
        "1w": ("a week",),
    },
    # Answers
    "answer": {
        "yes": ("y", "yes", "yeah", "yea", "ya", "yep", "yup"),
        "no": ("n", "no", "nope", "nah"),
        "stop": ("stop", "cancel"),
        "sure": ("sure", "ok", "okay", "go on", "go ahead", "why not"),
        "again": ("again", "another", "another one", "another hand", "one more"),
        "accept": ("accept",),
        "decline": ("decline",),
        "withdraw": ("withdraw",),
        "leave": ("leave",),
        "stay": ("stay",),
    },
    "leaving a game": {"quit": ("quit", "leave", "resign")},
    # Commands
    "command": {
        "help": ("help",),
        "greeting": ("hey", "hi", "hello", "yo", "ok", "okay"),
    },
    "good wish": {"luck": ("good luck", "have fun", "gl", "glhf")},
    "player": {"asker": ("me", "myself"), "bot": ("bot", "computer", "you")},
    "flag value": {"on": ("yes", "on", "true"), "off": ("no", "without", "off", "false")},
    "flag": {
        "full": ("full", "whole", "entire", "complete"),
        "table": ("table", "lobby"),
        "jokers": ("jokers", "joker", "🃏"),
        "clear": ("clear",),
    },
    "game": {
        "war": ("war",),
        "blackjack": ("blackjack", "black jack", "bj"),
        "eights": ("eights", "crazy eights", "crazy-eights", "crazyeights", "crazy 8", "crazy8",
                   "crazy 8s", "crazy8s"),
        "holdem": ("holdem", "hold'em", "hold em", "hold-em", "poker", "texas holdem",
                   "texas hold'em", "texas hold em", "texasholdem"),
        "hearts": ("hearts",),
    },
    "period": {
        "this month": ("month", "monthly", "this month", "current month", "this month's"),
        "last month": ("last month", "previous month", "last-month", "lastmonth", "last month's"),
        "all time": ("all time", "all-time", "alltime", "overall"),
    },
    # Words that belong to a command without being its name, by that command.
    "belongs to": {
        "tarot": ("arcana", "majors", "minors", "celtic", "cross", "spread", "reversed",
                  "reversals", "upright"),
        "deck new": ("jokers", "joker", "🃏"),
        "help rules": ("rules",),
    },
    "help topic": {
        "overview": ("commands", "command", "all", "everything", "list", "menu"),
        "orders": ("orders",),
        "fairness": ("fair", "fairness", "rigged", "seal", "verify", "cut", "receipt", "seed"),
        "tables": ("friends", "table", "tables", "lobby", "join", "leave", "quit", "resign"),
        "rules": ("rules", "rule", "house rules", "house", "houserules", "options", "clock",
                  "clocks", "slow"),
    },
    "prefix": {
        "show": ("show", "list", "get", "view", "info", "status", "current"),
        "reset": ("reset", "default", "clear", "none", "off", "remove", "delete"),
        "set": ("set", "change", "new", "make", "use", "to", "it", "is", "="),
    },
    "channel change": {
        "add": ("add", "allow", "also"),
        "remove": ("remove", "delete", "drop"),
        "show": ("show", "list"),
    },
    "channel": {
        "all": ("all", "any", "every", "everywhere", "anywhere", "reset", "default", "clear",
                "off"),
        "here": ("here", "this"),
        "filler": ("set", "only", "just", "in", "from", "channel", "channels", "list"),
    },
    # House rules. The first English name of each is that of its slash option.
    "rule_word": {
        "on": ("yes", "on", "true", "allowed"),
        "off": ("off", "false"),
        "not": ("no", "without", "don't", "dont"),
        "is": ("of", "at", "is"),
    },
    "rule_clock": {
        "name": (
            "clock", "timer", "timeout", "turn time", "turns",
            "a move", "a turn", "per move", "per turn", "each move", "each turn",
        ),
    },
    "rule_level": {"name": ("level", "difficulty", "mode")},
    "level": {
        "easy": ("easy", "beginner"),
        "medium": ("medium", "normal"),
        "hard": ("hard", "difficult", "expert"),
    },
    "rule_length": {"name": ("length", "duration", "lasting")},
    "rule_chips": {
        "name": (
            "chips", "stack", "stacks", "starting chips", "starting stack", "buy-in", "buy in",
        ),
    },
    "rule_blind": {"name": ("blinds", "blind", "small blind"), "big": ("big blind",)},
    "rule_double_every": {
        "name": ("double every", "doubling every", "blinds double every", "blinds up every"),
    },
    "unit_double_every": {"unit": ("hand", "hands")},
    "rule_to": {
        "name": ("to", "play to", "up to", "first to", "target", "points"),
    },
    "unit_to": {"unit": ("point", "points")},
    "rule_stacking": {
        "name": ("stacking", "stack", "stacks", "stacking twos", "stacking 2s", "stack twos"),
    },
    "rule_keep_drawing": {
        "name": ("keep drawing", "keep-drawing", "keepdrawing", "draw until you can play"),
    },
    "rule_actions": {"name": ("actions", "action", "action cards", "specials", "special cards")},
    "opening": {
        "computers": ("computers", "computer", "bots", "bot", "cpus", "cpu"),
        "rules": ("rules", "house rules", "how to play", "instructions"),
    },
    "later": {
        "day": (
            "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
            "tomorrow", "tonight", "later", "weekend", "next week",
        ),
        "hour": ("am", "pm", "o'clock"),
        "in": ("in",),
    },
    "night": {
        "rounds": ("rounds", "round"),
        "skipped": ("start", "starts", "starting", "at"),
    },
    # Moves
    "play_word": {"play": ("play",), "the": ("the",), "naming": ("naming", "call", "to")},
    "blackjack_move": {
        "hit": ("hit", "hit me", "twist"),
        "stand": ("stand", "i stand", "stay", "stick"),
        "double": ("double", "double down", "doubledown", "dd"),
        "split": ("split", "split them"),
    },
    "eights_move": {"draw": ("draw", "pick up"), "pass": ("pass", "i pass")},
    "hearts_move": {"pass": ("pass",)},
    "holdem_move": {
        "fold": ("fold",),
        "check": ("check",),
        "call": ("call",),
        "bet": ("bet",),
        "raise": ("raise", "reraise", "re-raise"),
        "raise min": ("min raise", "min-raise", "minraise", "min bet", "min-bet", "minbet"),
        "all-in": ("all in", "all-in", "allin", "go all in", "going all in", "go all-in"),
    },
    "bet_word": {
        "to": ("to",),
        "by": ("by",),
        "more": ("more",),
        "min": ("min", "minimum"),
        "max": ("max", "maximum", "all"),
        "bb": ("bb", "bbs", "big blind", "big blinds"),
        "pot": ("pot", "the pot", "a pot", "full pot", "of pot", "of the pot"),
        "1/2": ("half",),
    },
    "around_a_bet": {"speaker": ("i", "i'm", "im", "i am", "i'll"), "chips": ("chips", "chip")},
    # The shared deck
    # Filler to most commands, but `!deck draw the deck` and `!deck take 2 each` mean more.
    "more than filler": {"deck": ("deck", "decks"), "each": ("each",)},
    "before a pile": {"from": ("from", "off", "of"), "top": ("the", "top")},
    "pile": {"stock": ("deck", "stock"), "discards": ("discard", "discards", "pile")},
    "before jokers": {"with": ("with", "and")},
    "whole hand": {
        "all": ("all", "all my", "everything", "hand", "my hand", "whole hand", "my whole hand"),
    },
    "before a name": {"article": ("a", "an", "the", "my")},
    "between names": {"and": ("and",), "through": ("-", "–", "to", "through", "thru")},
    "before a plural": {"every": ("all", "both", "my", "of")},
    "pack": {
        "standard": ("standard", "normal", "regular", "playing"),
        "tarot": ("tarot", "full tarot"),
        "majors": ("majors", "major", "major arcana", "tarot majors"),
    },
    "column": {
        "name": ("name", "names", "card", "cards", "card name", "title", "item", "item name"),
        "count": ("count", "quantity", "qty", "copies", "amount"),
        "total": ("total", "sum"),
    },
    "initiative": {
        "next": ("next", "again", "round", "next round", "new round"),
        "show": ("show", "list", "order", "status", "current", "view", "show order", "show round"),
        "add": ("add", "+", "join"),
        "remove": ("remove", "drop", "kill"),
        "end": (
            *("end", "stop", "clear", "end round", "end combat", "end fight", "end initiative"),
            *("end the round", "end the combat", "end the fight", "stop combat", "stop the fight"),
        ),
    },
    "names": {
        "me": ("me", "myself"),
        "opening": ("for", "between", "among"),
        "link": ("and", "or", "vs", "vs.", "versus", "&", "+"),
        "nickname": ("the",),
        "courtesy": ("please", "pls", "plz", "thanks"),  # not `ty`, which is also a name
    },
    "remark after names": {
        "start": (
            *("to see", "to decide", "to determine", "to pick", "to find out", "let's see"),
            *("see who", "who's", "who is", "who goes", "who starts", "who deals", "who wins"),
            *("for first", "for initiative", "for the deal", "for dealer", "for turn order"),
        ),
    },
    "deck deal": {
        "again": ("again", "same", "same again", "repeat"),
        "all": ("all", "everything", "the rest", "the whole deck", "whole deck"),
    },
    # Tarot
    "tarot": {
        "past present future": ("past present future", "past present and future"),
        "celtic cross": ("celtic cross", "celtic", "celticcross", "cross spread"),
        "majors": ("majors", "major arcana", "major cards", "arcana", "trumps"),
        "minors": ("minors", "minor arcana", "minor cards"),
        "upright": ("upright", "uprights", "noreversals"),
        "reversals": ("reversals", "reversal", "reverses", "reversed cards"),
        "all reversed": (
            "all reversed", "only reversed", "reversed only", "only reversals", "reversals only",
        ),
        # These four are everyday words too, so they mean nothing inside a question.
        "cross": ("cross",),
        "major": ("major",),
        "minor": ("minor",),
        "reversed": ("reversed", "reverse", "inverted", "upside down"),
        "cards": ("card", "cards"),
        "no": ("no",),
        "without": (
            "without", "not", "non", "neither", "never", "don't", "dont", "except", "exclude",
            "excluding", "skip", "minus", "all but", "anything but", "everything but", "no more",
        ),
        "off": ("off", "excluded", "disabled", "removed"),
        "false": ("false",),
        "and": ("and",),
        "or": ("or", "nor"),
        "with": ("with", "but", "plus", "both", "on", "yes", "true"),
        "filler": (
            "a", "an", "the", "any", "all", "only", "just", "me", "my", "of", "from", "for", "x",
            "draw", "pull", "deal", "give", "do", "use", "want", "spread", "reading", "count",
            "i want", "i'd like", "can i have", "can i get", "can you",
        ),
        # What begins a question, so that the words before it are not part of it.
        "question": (
            "will", "should", "shall", "is", "am", "are", "can", "could", "would", "does", "do i",
            "did", "what", "what's", "when", "where", "who", "why", "how", "which", "about", "i",
        ),
        # What makes the number before it part of a question, as in `2 years from now`.
        "measure": (
            "hour", "hours", "day", "days", "week", "weeks", "month", "months", "year", "years",
        ),
    },
    "tarot link": {"of": ("of",)},
    "tarot rank": {
        "ace": ("ace", "aces", "1"),
        "two": ("two", "twos", "2"),
        "three": ("three", "threes", "3"),
        "four": ("four", "fours", "4"),
        "five": ("five", "fives", "5"),
        "six": ("six", "sixes", "6"),
        "seven": ("seven", "sevens", "7"),
        "eight": ("eight", "eights", "8"),
        "nine": ("nine", "nines", "9"),
        "ten": ("ten", "tens", "10"),
        "page": ("page", "pages"),
        "knight": ("knight", "knights"),
        "queen": ("queen", "queens"),
        "king": ("king", "kings"),
    },
    "tarot suit": {
        "wands": ("wands", "rods", "staves", "batons"),
        "cups": ("cups",),
        "swords": ("swords",),
        "pentacles": ("pentacles", "coins", "disks", "discs"),
    },
    "tarot major": {
        "judgement": ("judgment",),
        "the high priestess": ("priestess",),
        "wheel of fortune": ("fortune",),
    },
}  # fmt: skip
