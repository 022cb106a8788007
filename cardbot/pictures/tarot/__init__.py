"""The faces of the tarot, on cards of the standard size so that every layout takes them."""
