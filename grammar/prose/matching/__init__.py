"""From claims to candidate readings, by the words that their phrases share."""
