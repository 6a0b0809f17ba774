"""From claims to facts: which words name which event, and what is asked."""
