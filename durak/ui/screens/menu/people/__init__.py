"""Who is who: choosing an opponent, and a portrait of one's own."""
