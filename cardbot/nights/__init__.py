"""Card nights: rounds of ordinary matches, which are seated and scored here."""
