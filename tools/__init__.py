"""For those who work on Cardbot. None of this is in the wheel."""
