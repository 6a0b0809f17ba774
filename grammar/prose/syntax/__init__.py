"""From sentences to claims: a number, with the words for its event and for its conditions."""
