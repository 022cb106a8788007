"""The opener of a blackjack table may choose only the clock."""

from cardbot.matches.house_rules.book import RuleBook

RULES = RuleBook("blackjack", has_levels=False)
