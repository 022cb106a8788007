"""No-limit Texas hold'em, played until one seat has all the chips."""
