"""What finished games add up to, whatever their mode."""
