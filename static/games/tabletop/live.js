// Animates what has happened on the table since this screen last drew it.
