"""The reasons for asking that several stages give. Each has a `{}` for the words in doubt."""

BEYOND = "I read one event in one case, and {} points to more than that."
TANGLED = "I couldn't tell how the events in {} combine."
UNMATCHED = "I couldn't match {} to an event that has a probability."
UNSEEN = "I couldn't tell what was observed. Add “given that…” to {}, in the words of the facts."
UNTOLD = "I couldn't tell from {} what was observed."
WHICH = "I couldn't tell which probability {} asks for."
