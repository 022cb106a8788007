"""House rules. A game declares a `RuleBook`, which gives its words, options, form and help."""
