"""The career, its shop and the achievements. All but the purchases follows from the finished games."""
